package io.addrmatch;

import java.util.function.UnaryOperator;

/** The shifts that define GCJ-02 and BD-09. Neither has a closed inverse. */
final class Offsets {
    /** The Krasovsky 1940 ellipsoid. */
    private static final double SEMI_MAJOR_METRES = 6_378_245;

    private static final double ECCENTRICITY_SQUARED = 0.006693421622965943;

    private static final double BAIDU_FREQUENCY = Math.PI * 3000 / 180;

    /** Each round cuts the error at least twentyfold, from about a kilometre. */
    private static final int ROUNDS = 6;

    private Offsets() {}

    static Location gcj02(Location wgs84) {
        double x = wgs84.lng() - 105;
        double y = wgs84.lat() - 35;
        double ripple = wave(20, 6 * x) + wave(20, 2 * x);
        double north = -100
                + 2 * x
                + 3 * y
                + 0.2 * y * y
                + 0.1 * x * y
                + 0.2 * Math.sqrt(Math.abs(x))
                + ripple
                + wave(20, y)
                + wave(40, y / 3)
                + wave(160, y / 12)
                + wave(320, y / 30);
        double east = 300
                + x
                + 2 * y
                + 0.1 * x * x
                + 0.1 * x * y
                + 0.1 * Math.sqrt(Math.abs(x))
                + ripple
                + wave(20, x)
                + wave(40, x / 3)
                + wave(150, x / 12)
                + wave(300, x / 30);
        double latitude = Math.toRadians(wgs84.lat());
        double w = 1 - ECCENTRICITY_SQUARED * Math.sin(latitude) * Math.sin(latitude);
        double parallelRadius = SEMI_MAJOR_METRES / Math.sqrt(w) * Math.cos(latitude);
        double meridianRadius = SEMI_MAJOR_METRES * (1 - ECCENTRICITY_SQUARED) / (w * Math.sqrt(w));
        return new Location(
                wgs84.lng() + Math.toDegrees(east / parallelRadius),
                wgs84.lat() + Math.toDegrees(north / meridianRadius));
    }

    static Location bd09(Location gcj02) {
        double radius = Math.hypot(gcj02.lng(), gcj02.lat()) + 0.00002 * Math.sin(gcj02.lat() * BAIDU_FREQUENCY);
        double angle = Math.atan2(gcj02.lat(), gcj02.lng()) + 0.000003 * Math.cos(gcj02.lng() * BAIDU_FREQUENCY);
        return new Location(radius * Math.cos(angle) + 0.0065, radius * Math.sin(angle) + 0.006);
    }

    /** Returns the point that a shift takes to the given one. */
    static Location invert(UnaryOperator<Location> shift, Location shifted) {
        Location guess = shifted;
        for (int round = 0; round < ROUNDS; round++) {
            Location image = shift.apply(guess);
            guess = new Location(guess.lng() + shifted.lng() - image.lng(), guess.lat() + shifted.lat() - image.lat());
        }
        return guess;
    }

    private static double wave(double amplitude, double halfTurns) {
        return amplitude * Math.sin(halfTurns * Math.PI) * 2 / 3;
    }
}
