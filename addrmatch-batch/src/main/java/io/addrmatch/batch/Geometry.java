package io.addrmatch.batch;

import io.addrmatch.Area;
import io.addrmatch.Location;
import java.util.stream.Stream;

/** Reads points and areas from the short form that options and cells use. Longitude comes first. */
public final class Geometry {
    private Geometry() {}

    /** Reads {@code lng,lat}. */
    public static Location point(String text) {
        double[] numbers = numbers(text);
        if (numbers.length != 2) {
            throw new IllegalArgumentException("a point is LNG,LAT");
        }
        return new Location(numbers[0], numbers[1]);
    }

    /** Reads a circle as {@code lng,lat,metres}, or a box as {@code west,south,east,north}. */
    public static Area area(String text) {
        double[] numbers = numbers(text);
        return switch (numbers.length) {
            case 3 -> new Area.Circle(new Location(numbers[0], numbers[1]), numbers[2]);
            case 4 -> new Area.Box(new Location(numbers[0], numbers[1]), new Location(numbers[2], numbers[3]));
            default -> throw new IllegalArgumentException("an area is LNG,LAT,METRES or WEST,SOUTH,EAST,NORTH");
        };
    }

    private static double[] numbers(String text) {
        try {
            return Stream.of(text.split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        } catch (NumberFormatException notNumbers) {
            return new double[0];
        }
    }
}
