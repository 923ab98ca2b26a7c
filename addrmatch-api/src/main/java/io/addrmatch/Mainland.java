package io.addrmatch;

import java.util.stream.Stream;

/**
 * Where maps shift their coordinates: mainland China with Hong Kong and Macao. The outline is coarse and errs outwards,
 * by some tens of kilometres. It says nothing about any border.
 */
final class Mainland {
    /** Longitude and latitude in turn, clockwise from the north. */
    private static final double[] OUTLINE = Stream.of("""
            120.5 53.5  123.5 53.8  126.0 53.2  127.2 51.3  127.8 50.3  128.0 49.8  129.6 49.7  131.0 49.0  131.2 47.9
            132.6 48.1  134.3 48.6  134.9 48.4  134.9 47.6  134.2 46.3  133.2 44.8  131.5 44.7  131.5 43.3  131.2 42.7
            130.7 42.3  130.0 42.6  129.8 42.2  128.5 41.8  128.4 41.2  126.9 41.4  126.2 40.7  124.7 39.9  124.2 39.5
            123.3 37.0  123.6 30.5  121.2 26.6  120.1 25.6  119.3 24.5  117.5 22.8  114.6 21.5  113.2 16.2  110.8 15.5
            108.0 18.0  108.3 20.5  107.9 21.4  107.2 21.4  106.4 22.0  106.3 22.7  105.3 23.0  103.9 22.3  102.5 22.4
            102.0 22.1  101.9 21.0  101.0 21.2  100.0 21.3  99.0 22.0  98.6 23.8  97.4 23.7  97.3 24.8  98.3 26.2
            98.3 27.3  97.2 27.8  96.0 28.2  94.0 27.8  91.8 27.5  90.3 27.9  89.0 27.1  88.6 27.7  85.9 27.8
            85.0 28.2  82.0 29.9  80.9 30.0  78.5 31.1  78.2 32.6  78.4 34.2  77.6 35.2  75.7 36.0  74.3 37.0
            74.5 38.2  73.3 38.8  73.4 39.8  74.7 40.7  76.3 40.8  78.1 41.6  80.0 42.3  80.1 44.2  79.7 45.1
            82.0 45.6  82.7 47.4  85.2 47.3  85.5 48.5  86.8 49.3  88.0 49.3  90.4 48.0  91.3 46.7  91.2 45.5
            93.7 45.2  95.6 44.5  96.6 43.0  101.0 42.9  105.0 42.0  107.3 42.6  110.1 42.9  111.3 43.7  111.2 44.5
            111.8 45.3  113.6 45.1  116.5 46.6  119.3 46.9  118.4 47.7  115.5 47.5  115.4 48.2  116.6 50.0  117.9 49.8
            118.9 50.2  120.3 52.0  119.8 52.8
            """.strip().split("\\s+"))
            .mapToDouble(Double::parseDouble)
            .toArray();

    private static final Area BOUNDS = new Area.Box(new Location(73, 15), new Location(136, 54));

    private Mainland() {}

    /** Returns whether a point could have been shifted out of the outline. */
    static boolean isNear(Location point) {
        return BOUNDS.contains(point);
    }

    /** Counts the edges that a ray to the east crosses. */
    static boolean contains(Location point) {
        boolean inside = false;
        for (int i = 0, j = OUTLINE.length - 2; i < OUTLINE.length; j = i, i += 2) {
            if ((OUTLINE[i + 1] > point.lat()) != (OUTLINE[j + 1] > point.lat())) {
                double along = (point.lat() - OUTLINE[i + 1]) / (OUTLINE[j + 1] - OUTLINE[i + 1]);
                inside ^= point.lng() < OUTLINE[i] + along * (OUTLINE[j] - OUTLINE[i]);
            }
        }
        return inside;
    }
}
