package io.addrmatch;

/** The system that a table's coordinates are in. */
public enum CoordinateSystem {
    /** GPS. */
    WGS84,
    /** Amap, Tencent and most other maps of mainland China. */
    GCJ02,
    /** Baidu. */
    BD09
}
