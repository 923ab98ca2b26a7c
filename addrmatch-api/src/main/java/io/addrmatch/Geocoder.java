package io.addrmatch;

import io.addrmatch.spi.GeocoderProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Finds the row of a table of places that a piece of address text means.
 *
 * <pre>{@code
 * try (Geocoder geocoder = Geocoder.open(Path.of("chengdu-index"))) {
 *     GeocodeResult result = geocoder.geocode("武侯区科华北路62号");
 * }
 * }</pre>
 *
 * <p>A geocoder is thread-safe and costly to open, so share one. A query gets the same answer alone, in a batch and
 * in a stream. No text makes a call fail: an empty or over-long one comes back as {@link Status#INVALID}.
 */
public interface Geocoder extends AutoCloseable {

    /** Opens an index folder with the default options. */
    static Geocoder open(Path index) throws IOException {
        return open(index, GeocodeOptions.builder().build());
    }

    /**
     * Opens an index folder, after checking each of its files against its checksum.
     *
     * @throws StoredFolderException if the folder is absent, damaged or of another version
     * @throws IllegalArgumentException if an override names no place, or coordinates are to be converted and the index
     *     does not declare its system
     * @throws IllegalStateException if {@code addrmatch-index} or {@code addrmatch-onnx} is not on the class path
     */
    static Geocoder open(Path index, GeocodeOptions options) throws IOException {
        return GeocoderProvider.find().open(index, options);
    }

    /** Geocodes one text on the calling thread. */
    default GeocodeResult geocode(String text) {
        return geocode(Query.of(text));
    }

    /** Geocodes one query on the calling thread. */
    GeocodeResult geocode(Query query);

    /** Geocodes a batch on {@link GeocodeOptions#threads()} threads, and returns the results in the same order. */
    default List<GeocodeResult> geocodeAll(List<Query> queries) {
        return geocodeAll(queries.stream()).toList();
    }

    /** Does the same for plain texts. */
    default List<GeocodeResult> geocodeAll(Iterable<String> texts) {
        return geocodeAll(StreamSupport.stream(texts.spliterator(), false).map(Query::of))
                .toList();
    }

    /**
     * Geocodes a stream lazily and in order, on {@link GeocodeOptions#threads()} threads. The source is read by the
     * consuming thread, at most a few hundred queries a thread ahead, so it may be endless. Closing the result closes
     * the source.
     */
    Stream<GeocodeResult> geocodeAll(Stream<Query> queries);

    /** Returns the places nearest to a point, nearest first: {@code limit} of them (1 to 1000), or all if there are fewer. */
    List<Neighbour> reverse(Location point, int limit);

    /** Looks up a stream of points lazily and in order, as {@link #geocodeAll(Stream)} geocodes texts. */
    Stream<List<Neighbour>> reverseAll(Stream<Location> points, int limit);

    /**
     * Returns the text under which to review a doubtful result: the query's, without its person, phone and remark, and without
     * a building or a room that no candidate has. An override with this text applies to every doubtful query that gives it.
     * It is empty if there is nothing to review, as with a phone number alone.
     */
    default String reviewText(Query query, GeocodeResult result) {
        return query.text();
    }

    /** Returns the system of the results' points, or nothing if the index does not declare its own. */
    default Optional<CoordinateSystem> outputSystem() {
        return Optional.empty();
    }

    /** Returns whether the table has coordinates. Without them no result has a point, and {@link #reverse} throws {@link IllegalStateException}. */
    default boolean hasCoordinates() {
        return true;
    }

    /** Returns what the answers depend on, by name: at least {@code library}, {@code data} and {@code model}. */
    Map<String, String> versions();

    /** Waits for the queries in flight, then frees the index. Later queries throw {@link IllegalStateException}. */
    @Override
    void close();
}
