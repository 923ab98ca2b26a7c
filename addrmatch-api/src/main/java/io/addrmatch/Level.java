package io.addrmatch;

/** How fine a result is. The first four are a geocoder's and the rest a parser's, each group finest first. */
public enum Level {
    /** It is the place that the text names. */
    PLACE,
    /** It has the same road and house number. */
    ADDRESS,
    /** It is on the same road. */
    ROAD,
    /** It is within about 300 m. */
    VICINITY,
    /** A residential compound (小区) of the user's table. */
    COMPOUND,
    /** The official fifth level: a village (村) or a community (社区). */
    VILLAGE,
    TOWNSHIP,
    /** A county, a county-level city or a city's district. */
    DISTRICT,
    CITY,
    PROVINCE
}
