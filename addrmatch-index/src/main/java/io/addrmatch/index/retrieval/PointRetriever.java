package io.addrmatch.index.retrieval;

import com.google.common.base.Suppliers;
import com.google.common.geometry.S2ClosestPointQuery;
import com.google.common.geometry.S2LatLng;
import com.google.common.geometry.S2Point;
import com.google.common.geometry.S2PointIndex;
import io.addrmatch.Location;
import io.addrmatch.Neighbour;
import io.addrmatch.Place;
import io.addrmatch.index.store.PlaceIndex;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Finds the places nearest to a point. Its index is made on first use, since most geocoders never need it. Thread-safe. */
public final class PointRetriever {

    private final PlaceIndex places;
    private final Supplier<S2PointIndex<Integer>> points = Suppliers.memoize(this::indexPoints);

    public PointRetriever(PlaceIndex places) {
        this.places = places;
    }

    /** Returns the nearest places, nearest first. */
    public List<Neighbour> nearest(Location point, int limit) throws IOException {
        S2ClosestPointQuery<Integer> query = new S2ClosestPointQuery<>(points.get());
        query.setMaxPoints(limit);
        List<Neighbour> neighbours = new ArrayList<>(limit);
        for (S2ClosestPointQuery.Result<Integer> found : query.findClosestPoints(onSphere(point))) {
            Place place = places.place(found.entry().data());
            neighbours.add(new Neighbour(place, point.metresTo(place.location())));
        }
        neighbours.sort(Comparator.comparingDouble(Neighbour::metres));
        return neighbours;
    }

    private S2PointIndex<Integer> indexPoints() {
        S2PointIndex<Integer> index = new S2PointIndex<>();
        IntStream.range(0, places.size())
                .filter(places::isLive)
                .forEach(place -> index.add(onSphere(places.columns().location(place)), place));
        // The index sorts itself when it is first read, which must not happen on two threads at once.
        index.iterator();
        return index;
    }

    private static S2Point onSphere(Location point) {
        return S2LatLng.fromDegrees(point.lat(), point.lng()).toPoint();
    }
}
