package io.addrmatch;

/** The system that a table's coordinates are in. */
public enum CoordinateSystem {
    /** GPS. */
    WGS84,
    /** Amap, Tencent and most other maps of mainland China. */
    GCJ02,
    /** Baidu. */
    BD09;

    /**
     * Returns a point of this system in another. Outside mainland China, Hong Kong and Macao all three are the same, and
     * nothing is shifted. A round trip comes back to within a centimetre, but for the kilometre along that area's edge.
     */
    public Location convert(Location point, CoordinateSystem target) {
        return target == this ? point : target.fromWgs84(toWgs84(point));
    }

    private Location fromWgs84(Location point) {
        return Mainland.contains(point) ? shift(point) : point;
    }

    private Location toWgs84(Location point) {
        if (this == WGS84 || !Mainland.isNear(point)) {
            return point;
        }
        Location original = Offsets.invert(this::shift, point);
        return Mainland.contains(original) ? original : point;
    }

    private Location shift(Location wgs84) {
        return switch (this) {
            case WGS84 -> wgs84;
            case GCJ02 -> Offsets.gcj02(wgs84);
            case BD09 -> Offsets.bd09(Offsets.gcj02(wgs84));
        };
    }
}
