package com.example.rover;

/** Codurance's rover, in classes that are not public. */
class MarsRover {
    private final Grid grid;
    private int x;
    private int y;
    private int way;

    MarsRover(Grid grid) {
        this.grid = grid;
    }

    String execute(String commands) {
        for (char command : commands.toCharArray()) {
            if (command != 'M') way = turned(way, command);
            else if (!advance()) return "O:" + this;
        }
        return toString();
    }

    private static int turned(int way, char side) {
        return (way + (side == 'R' ? 1 : 3)) % 4;
    }

    private boolean advance() {
        int nextX = (x + new int[] {0, 1, 0, 9}[way]) % 10;
        int nextY = (y + new int[] {1, 0, 9, 0}[way]) % 10;
        if (!grid.isFree(nextX, nextY)) return false;
        x = nextX;
        y = nextY;
        return true;
    }

    @Override
    public String toString() {
        return x + ":" + y + ":" + "NESW".charAt(way);
    }
}
