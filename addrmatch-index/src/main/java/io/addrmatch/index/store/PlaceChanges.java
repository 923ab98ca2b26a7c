package io.addrmatch.index.store;

import io.addrmatch.Place;
import io.addrmatch.core.retrieval.GramIndex;
import io.addrmatch.core.retrieval.Rarity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Changes to the places of a generation, worked out against it. A new or changed place gets the next number, and an old
 * one is marked as removed. The models and the rankers stay as they are.
 */
public final class PlaceChanges {
    /** Removed places stay in the files until they are a quarter of the live ones, and at least this many. */
    private static final int FEWEST_TO_COMPACT = 1000;

    private static final int MOST_REMOVED_SHARE = 4;

    private final PlaceIndex index;
    private final Map<String, Place> put = new LinkedHashMap<>();
    private final Set<String> delete;
    private final BitSet removed;
    private int changed;

    /**
     * Throws {@link IllegalArgumentException} if the changes do not fit the index.
     *
     * @param merger makes one place of a stored one and the one given for its id
     * @param known for some of the places' ids, whether the index must have it or must not
     */
    public PlaceChanges(
            PlaceIndex index,
            List<Place> places,
            BinaryOperator<Place> merger,
            Map<String, Boolean> known,
            Set<String> delete)
            throws IOException {
        this.index = index;
        this.delete = delete;
        this.removed = index.removed();
        places.forEach(place -> put.put(place.id(), place));
        Map<String, Integer> numbers = index.numbers(
                Stream.concat(put.keySet().stream(), delete.stream()).collect(Collectors.toSet()));
        for (String id : delete) {
            if (put.containsKey(id) || !numbers.containsKey(id)) {
                throw new IllegalArgumentException("the id " + id + " is to be deleted, but "
                        + (put.containsKey(id) ? "is also added or changed" : "is not in the index"));
            }
        }
        for (Map.Entry<String, Integer> old : numbers.entrySet()) {
            Place stored = index.place(old.getValue());
            put.computeIfPresent(old.getKey(), (id, given) -> merger.apply(stored, given));
            if (!put.remove(old.getKey(), stored)) {
                removed.set(old.getValue());
                changed += put.containsKey(old.getKey()) ? 1 : 0;
            }
        }
        put.values().forEach(this::requireFittingPoint);
        requireNoIdMadeDecimal(numbers.keySet());
        for (String id : put.keySet()) {
            boolean exists = numbers.containsKey(id);
            if (known.getOrDefault(id, exists) != exists) {
                throw new IllegalArgumentException("the id " + id
                        + (exists
                                ? " is to be added, but another place has it"
                                : " is to be changed, but is not in the index"));
            }
        }
        if (size() == 0) {
            throw new IllegalArgumentException("no place would be left");
        }
    }

    /** A tool such as pandas writes the id 12 as 12.0, which would add the place a second time. */
    private void requireNoIdMadeDecimal(Set<String> stored) throws IOException {
        Set<String> whole = put.keySet().stream()
                .filter(id -> id.endsWith(".0") && !stored.contains(id))
                .map(id -> id.substring(0, id.length() - 2))
                .collect(Collectors.toSet());
        Set<String> taken = whole.isEmpty() ? whole : index.numbers(whole).keySet();
        if (!taken.isEmpty()) {
            String id = Collections.min(taken);
            throw new IllegalArgumentException(
                    "the id " + id + ".0 is new, but the index has " + id + "; save the ids as text");
        }
    }

    private void requireFittingPoint(Place place) {
        if (place.point().isPresent() != index.columns().hasPoints()) {
            throw new IllegalArgumentException("the id " + place.id()
                    + (place.point().isPresent() ? " has coordinates, but the index has none" : " has no coordinates"));
        }
        if (place.point().isPresent()
                && place.location().looksSwappedBeside(index.columns().middle())) {
            throw new IllegalArgumentException("the id " + place.id() + " has its latitude and longitude swapped");
        }
    }

    public int added() {
        return put.size() - changed;
    }

    /** Returns how many known places differ from what they were. */
    public int changed() {
        return changed;
    }

    /** Returns how many places there are afterwards. */
    public int size() {
        return index.size() - removed.cardinality() + put.size();
    }

    /** Writes the changed generation, but for its manifest. */
    public void write(IndexFiles from, Set<String> fileNames, IndexFiles to, PlaceIndexWriter writer)
            throws IOException {
        if (removed.cardinality() > Math.max(FEWEST_TO_COMPACT, size() / MOST_REMOVED_SHARE)) {
            compact(from, fileNames, to, writer);
            return;
        }
        Set<Path> rewritten = Set.of(to.rows().file(), to.grams(), to.columns(), to.divisions(), to.removed());
        Files.createDirectory(to.lucene());
        for (String name : fileNames) {
            if (!rewritten.contains(to.generation().resolve(name))) {
                Files.copy(from.generation().resolve(name), to.generation().resolve(name));
            }
        }
        writeRows(from.rows(), to.rows());

        BitSet gone = (BitSet) removed.clone();
        List<Place> places = new ArrayList<>(put.values());
        Map<Integer, Integer> names = countNames(places, gone);
        List<ParsedPlace> parsed = places.stream().map(ParsedPlace::of).toList();
        GramIndex grams = index.grams().merge(place -> !gone.get(place), ParsedPlace.grams(parsed, index.size()));
        Rarity rarity = new Rarity(grams, index.size() + places.size());

        writer.writeHeapParts(
                index.divisions().with(parsed), grams, index.columns().with(places, parsed));
        writer.writeDocuments(
                places,
                i -> parsed.get(i)
                        .profile(rarity, names.getOrDefault(parsed.get(i).nameKey(), 1)),
                false);
        BinaryFile.write(
                to.removed(), out -> BinaryFile.writeInts(out, gone.stream().toArray()));
    }

    /** Numbers the places afresh, so that those that are gone take no more room. */
    private void compact(IndexFiles from, Set<String> fileNames, IndexFiles to, PlaceIndexWriter writer)
            throws IOException {
        for (String name : fileNames) {
            if (!from.holdsPlaces(from.generation().resolve(name))) {
                Files.copy(from.generation().resolve(name), to.generation().resolve(name));
            }
        }
        writeRows(from.rows(), to.rows());
        List<Place> rows;
        try (Stream<Place> stored = to.rows().read()) {
            rows = stored.toList();
        }
        writer.write(new AnalysedTable(rows, city -> index.divisions().elsewhere()));
    }

    /** A changed row keeps its position. */
    private void writeRows(RawRows from, RawRows to) throws IOException {
        Map<String, Place> pending = new LinkedHashMap<>(put);
        try (Stream<Place> rows = from.read()) {
            Stream<Place> kept = rows.filter(row -> !delete.contains(row.id()))
                    .map(row -> Objects.requireNonNullElse(pending.remove(row.id()), row));
            to.write(Stream.concat(kept, Stream.of(pending).flatMap(rest -> rest.values().stream())));
        }
    }

    /**
     * Returns how many places have each name afterwards. Whether a name is unique decides whether it alone can match, so a
     * place for which that changes is written again: it joins {@code places} and {@code gone}.
     */
    private Map<Integer, Integer> countNames(List<Place> places, BitSet gone) throws IOException {
        Map<Integer, Integer> counts = new HashMap<>();
        places.forEach(place -> counts.merge(ParsedPlace.of(place).nameKey(), 1, Integer::sum));
        int[] keys = new int[index.size()];
        BitSet named = new BitSet();
        BitSet wasUnique = new BitSet();
        for (int place = gone.nextClearBit(0); place < keys.length; place = gone.nextClearBit(place + 1)) {
            PlaceProfile profile = index.profiles(place).get(0);
            keys[place] = profile.text().nameKey();
            named.set(place, !profile.text().name().isEmpty());
            wasUnique.set(place, profile.namesakes() == 0);
            counts.merge(keys[place], 1, Integer::sum);
        }
        for (int place : named.stream().toArray()) {
            if (wasUnique.get(place) != (counts.getOrDefault(keys[place], 1) == 1)) {
                places.add(index.place(place));
                gone.set(place);
            }
        }
        return counts;
    }
}
