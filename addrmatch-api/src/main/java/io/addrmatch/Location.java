package io.addrmatch;

import java.util.stream.Stream;

/** A point in degrees, in the coordinate system of the table that it belongs to or is used with. */
public record Location(double lng, double lat) {
    private static final double EARTH_RADIUS_METRES = 6_371_010;
    private static final double STRAY_METRES = 200_000;

    /** Checks that the point is on the globe. */
    public Location {
        if (!(Math.abs(lng) <= 180 && Math.abs(lat) <= 90)) {
            throw new IllegalArgumentException(
                    Math.abs(lng) <= 90 && Math.abs(lat) <= 180
                            ? "latitude and longitude are swapped"
                            : "coordinates are out of range; they must be in degrees");
        }
    }

    /** Reads {@code lng,lat}, as Amap writes a point. */
    public static Location parse(String text) {
        double[] numbers = numbers(text);
        if (numbers.length != 2) {
            throw new IllegalArgumentException("a point is LNG,LAT");
        }
        return new Location(numbers[0], numbers[1]);
    }

    /** Returns the numbers between a text's commas, or none if it has anything else. */
    static double[] numbers(String text) {
        try {
            return Stream.of(text.split("[,，]", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        } catch (NumberFormatException notNumbers) {
            return new double[0];
        }
    }

    /** Returns this point, or throws {@link IllegalArgumentException} at 0, 0, which tables give for none. */
    public Location requireNotZero() {
        if (lng == 0 && lat == 0) {
            throw new IllegalArgumentException("no coordinates (both are 0)");
        }
        return this;
    }

    /**
     * Returns whether this point's mirror image is likelier. It is if this one is over 200 km from a table's middle and the image is ten
     * times nearer, or if the image is in China: this one is then in the Arctic Ocean.
     */
    public boolean looksSwappedBeside(Location middle) {
        if (Math.abs(lng) > 90) {
            return false;
        }
        Location mirrored = new Location(lat, lng);
        double metres = metresTo(middle);
        return Mainland.contains(mirrored) || (metres > STRAY_METRES && mirrored.metresTo(middle) < metres / 10);
    }

    /** Returns the great-circle distance. */
    public double metresTo(Location other) {
        double north = Math.sin(Math.toRadians(other.lat - lat) / 2);
        double east = Math.sin(Math.toRadians(other.lng - lng) / 2);
        double haversine =
                north * north + east * east * Math.cos(Math.toRadians(lat)) * Math.cos(Math.toRadians(other.lat));
        return 2 * EARTH_RADIUS_METRES * Math.asin(Math.sqrt(Math.min(1, haversine)));
    }
}
