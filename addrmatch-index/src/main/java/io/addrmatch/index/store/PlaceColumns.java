package io.addrmatch.index.store;

import io.addrmatch.Location;
import java.io.IOException;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;

/**
 * What a filter or a bias needs to know of thousands of places in one query: where each is, and in which district.
 *
 * <p>The file is the {@linkplain Divisions#key keys} of the districts as an {@code int} array after its length, then a
 * longitude and a latitude for each place as {@code double}s, all little-endian.
 */
public final class PlaceColumns {
    private final int[] districts;
    private final double[] points;

    PlaceColumns(int[] districts, double[] points) {
        this.districts = districts;
        this.points = points;
    }

    public int size() {
        return districts.length;
    }

    public int district(int place) {
        return districts[place];
    }

    public Location location(int place) {
        return new Location(points[2 * place], points[2 * place + 1]);
    }

    static PlaceColumns read(DataInput in) throws IOException {
        int[] districts = IntArrays.read(in);
        double[] points = new double[2 * districts.length];
        for (int i = 0; i < points.length; i++) {
            points[i] = Double.longBitsToDouble(in.readLong());
        }
        return new PlaceColumns(districts, points);
    }

    void write(DataOutput out) throws IOException {
        IntArrays.write(out, districts);
        for (double coordinate : points) {
            out.writeLong(Double.doubleToLongBits(coordinate));
        }
    }
}
