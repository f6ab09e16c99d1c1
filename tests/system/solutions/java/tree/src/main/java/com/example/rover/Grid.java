package com.example.rover;

import java.util.List;

class Grid {
    private final List<Coordinate> obstacles;

    Grid(List<Coordinate> obstacles) {
        this.obstacles = obstacles;
    }

    boolean isFree(int x, int y) {
        return !obstacles.contains(new Coordinate(x, y));
    }
}
