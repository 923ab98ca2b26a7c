package io.addrmatch.index.store;

import io.addrmatch.Location;
import io.addrmatch.Place;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.store.IndexInput;

/**
 * What a filter or a bias needs to know of thousands of places in one query: where each is, and in which district.
 *
 * <p>The file is the {@linkplain Divisions#key keys} of the districts as an {@code int} array after its length, then a
 * longitude and a latitude for each place as {@code double}s, all little-endian. A table without coordinates has only the first.
 */
public final class PlaceColumns {
    public static final PlaceColumns EMPTY = new PlaceColumns(new int[0], new double[0]);

    public static final double METRES_PER_DEGREE = 111_195;

    /** The cosines of the latitudes, which spare the trigonometry for each pair of places. */
    private static final int STEPS_PER_DEGREE = 4;

    private static final double[] EAST_SCALES = IntStream.rangeClosed(0, 90 * STEPS_PER_DEGREE)
            .mapToDouble(step -> Math.cos(Math.toRadians((double) step / STEPS_PER_DEGREE)))
            .toArray();

    private final int[] districts;
    private final double[] points;

    private PlaceColumns(int[] districts, double[] points) {
        this.districts = districts;
        this.points = points;
    }

    public int size() {
        return districts.length;
    }

    public int district(int place) {
        return districts[place];
    }

    public boolean hasPoints() {
        return points.length > 0;
    }

    public Optional<Location> point(int place) {
        return hasPoints() ? Optional.of(location(place)) : Optional.empty();
    }

    /** Returns the square of the distance between two places in metres. A flat map is exact enough within a city. */
    public double squaredMetres(int a, int b) {
        double north = points[2 * a + 1] - points[2 * b + 1];
        double east =
                (points[2 * a] - points[2 * b]) * EAST_SCALES[(int) Math.abs(points[2 * a + 1] * STEPS_PER_DEGREE)];
        return (east * east + north * north) * METRES_PER_DEGREE * METRES_PER_DEGREE;
    }

    /** Returns a place's point, in a table that has them. */
    public Location location(int place) {
        return new Location(points[2 * place], points[2 * place + 1]);
    }

    /** Returns a point amid the places. They are numbered along a curve that keeps neighbours together. */
    public Location middle() {
        return location(size() / 2);
    }

    /** Returns these columns with more places at their end. */
    PlaceColumns with(List<Place> places, List<ParsedPlace> parsed) {
        IntStream keys = parsed.stream().mapToInt(place -> Divisions.key(Divisions.stem(place.district())));
        DoubleStream coordinates = places.stream()
                .flatMap(place -> place.point().stream())
                .flatMapToDouble(point -> DoubleStream.of(point.lng(), point.lat()));
        return new PlaceColumns(
                IntStream.concat(IntStream.of(districts), keys).toArray(),
                DoubleStream.concat(DoubleStream.of(points), coordinates).toArray());
    }

    static PlaceColumns read(IndexInput in) throws IOException {
        int[] districts = BinaryFile.readInts(in);
        double[] points = new double[in.getFilePointer() == in.length() ? 0 : 2 * districts.length];
        for (int i = 0; i < points.length; i++) {
            points[i] = Double.longBitsToDouble(in.readLong());
        }
        PlaceColumns columns = new PlaceColumns(districts, points);
        // A point checks that it is on the globe.
        IntStream.range(0, points.length / 2).forEach(columns::location);
        return columns;
    }

    void write(DataOutput out) throws IOException {
        BinaryFile.writeInts(out, districts);
        for (double coordinate : points) {
            out.writeLong(Double.doubleToLongBits(coordinate));
        }
    }
}
