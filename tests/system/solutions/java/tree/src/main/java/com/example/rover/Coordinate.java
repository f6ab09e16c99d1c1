package com.example.rover;

record Coordinate(int x, int y) {}
