package io.addrmatch.train.ranking;

import io.addrmatch.Location;
import io.addrmatch.Place;
import io.addrmatch.core.text.Vocabulary;
import io.addrmatch.core.text.WordFiles;
import io.addrmatch.train.noise.RandomSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Invents tables of places from the grammar in {@code towns.txt}, with their sites along straight streets. */
final class Towns {
    private static final Pattern SLOT = Pattern.compile("\\{([^}]+)}");
    private static final Pattern REPEATED = Pattern.compile("(\\d)\\*(.*)");
    private static final double DEGREES_PER_METRE = 1e-5;
    private static final int DISTRICTS = 4;

    /** The share of the rows whose point is some way off, as in any map. */
    private static final double STRAY = 0.06;

    private final Map<String, List<String>> lists;
    private final String kind;
    private final RandomSource random;
    private final List<Place> places = new ArrayList<>();

    private Towns(Map<String, List<String>> lists, String kind, RandomSource random) {
        this.lists = lists;
        this.kind = kind;
        this.random = random;
    }

    /** Returns the lists of the grammar, with the words of the vocabulary and of the corpus in a folder. */
    static Map<String, List<String>> lists(Path corpus) throws IOException {
        Map<String, List<String>> lists = new HashMap<>(WordFiles.readByKey(Towns.class, "towns.txt"));
        List<String> lines = new ArrayList<>(Files.readAllLines(corpus.resolve("estates.txt")));
        lines.addAll(Files.readAllLines(corpus.resolve("businesses.txt")));
        Vocabulary.FILES.forEach(file -> WordFiles.lines(Vocabulary.class, file).forEach(lines::add));
        Set<String> own = Set.copyOf(lists.keySet());
        for (String line : lines) {
            String[] words = line.split(" ", -1);
            String list = words[0].toLowerCase(Locale.ROOT);
            if (!own.contains(list)) {
                Stream.of(words).skip(1).forEach(lists.computeIfAbsent(list, key -> new ArrayList<>())::add);
            }
        }
        return lists;
    }

    /** Returns about so many rows of one kind of table. */
    static List<Place> invent(Map<String, List<String>> lists, String kind, int size, RandomSource random) {
        Towns town = new Towns(lists, kind, random);
        Map<String, String> city = town.with(Map.of("Cross", town.expand("{street}", Map.of())), "City");
        List<Map<String, String>> districts = new ArrayList<>();
        while (districts.size() < DISTRICTS) {
            districts.add(town.with(city, "District"));
        }
        double width = 3000 + 80 * Math.sqrt(size);
        while (town.places.size() < size) {
            double across = random.generator().nextDouble();
            town.addStreet(
                    districts.get((int) (across * DISTRICTS)),
                    across * width,
                    random.generator().nextDouble(width),
                    2 + (int) Math.sqrt(size) / 2);
        }
        return town.places;
    }

    private void addStreet(Map<String, String> district, double east, double north, int mostSites) {
        Map<String, String> street = with(district, "Street", "Township", "Village", "Postcode");
        district.put("Cross", street.get("Street"));
        double bearing = random.generator().nextDouble(2 * Math.PI);
        int metresPerNumber = random.between(2, 9);
        int number = 0;
        for (int left = random.between(1, mostSites); left > 0; left--) {
            number += random.between(1, random.chance(0.7) ? 7 : 40);
            Map<String, String> site = new HashMap<>(street);
            site.put("No", String.valueOf(number));
            site.put("Last", String.valueOf(number + 2 * random.between(1, 3)));
            double along = number * metresPerNumber + number % 2 * 25;
            for (String row : pick("site").split(";", -1)) {
                addRows(row, site, east + along * Math.cos(bearing), north + along * Math.sin(bearing));
            }
            number += places.get(places.size() - 1).address().contains(number + "-" + site.get("Last")) ? 6 : 0;
        }
    }

    private void addRows(String pattern, Map<String, String> site, double east, double north) {
        Matcher repeated = REPEATED.matcher(pattern);
        int count = repeated.matches() ? random.between(1, Integer.parseInt(repeated.group(1))) : 1;
        for (int i = 1; i <= count; i++) {
            site.put("i", String.valueOf(i));
            String[] cells = expand(repeated.matches() ? repeated.group(2) : pattern, site)
                    .split("\\|", -1);
            double off = random.chance(STRAY) ? 400 : cells[0].isEmpty() ? 10 : 40;
            Location point = new Location(
                    110 + (east + random.gaussian(off)) * DEGREES_PER_METRE,
                    25 + (north + random.gaussian(off)) * DEGREES_PER_METRE);
            String district = kind.equals("map") ? site.get("District") : "";
            places.add(new Place(
                    String.valueOf(places.size()), cells[0], cells[1].strip(), district, "", point, Map.of()));
        }
    }

    /** Returns the words that have been picked, and some more. */
    private Map<String, String> with(Map<String, String> picked, String... names) {
        Map<String, String> more = new HashMap<>(picked);
        List.of(names).forEach(name -> fill(name, more));
        return more;
    }

    private String expand(String pattern, Map<String, String> picked) {
        return SLOT.matcher(pattern.replaceAll("_(?![^{]*})", " ")).replaceAll(slot -> fill(slot.group(1), picked));
    }

    private String fill(String name, Map<String, String> picked) {
        if (Character.isDigit(name.charAt(0))) {
            String[] range = name.split("-", -1);
            return String.valueOf(random.between(Integer.parseInt(range[0]), Integer.parseInt(range[1])));
        }
        String word = picked.containsKey(name) ? picked.get(name) : expand(pick(name.toLowerCase(Locale.ROOT)), picked);
        if (Character.isUpperCase(name.charAt(0))) {
            picked.put(name, word);
        }
        return word;
    }

    private String pick(String list) {
        return random.pick(lists.getOrDefault(kind + "." + list, lists.get(list)));
    }
}
