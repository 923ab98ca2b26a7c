package io.addrmatch.batch;

import java.util.List;

/** A value that is looked for in a table: by its own name or another, in any case. An earlier name wins. */
record Field(String name, List<String> names) {
    static final Field ID = named("id", "编号");
    static final Field NAME = named("name", "名称");
    static final Field ADDRESS = named("address", "地址", "详细地址");
    static final Field DISTRICT = named("district", "区县", "区");
    static final Field LNG = new Field("lng", List.of("geometry_lng", "lng", "lon", "longitude", "经度"));
    static final Field LAT = new Field("lat", List.of("geometry_lat", "lat", "latitude", "纬度"));

    /** Both coordinates in one cell, as Amap gives them. */
    static final Field LOCATION = named("location", "lng,lat", "经纬度", "坐标");

    /** A text to look up. */
    static final Field TEXT = named("address", "query", "text", "地址", "详细地址", "住址", "现住址", "家庭住址");

    static Field named(String... names) {
        return new Field(names[0], List.of(names));
    }

    @Override
    public String toString() {
        return name;
    }
}
