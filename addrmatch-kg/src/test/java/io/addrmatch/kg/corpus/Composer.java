package io.addrmatch.kg.corpus;

import io.addrmatch.core.text.Vocabulary;
import io.addrmatch.core.text.WordFiles;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.Rank;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Composes labelled addresses by the grammar of {@code patterns.txt}, from the bundled divisions and the word lists. Not
 * thread-safe.
 */
public final class Composer {
    private static final Pattern REFERENCE = Pattern.compile("<([\\w-]+?)(?:\\?(\\d+))?>");
    private static final Pattern WEIGHTED = Pattern.compile("(\\d+)\\*(.*)");
    private static final Pattern RANGE = Pattern.compile("(cn)?(\\d+)-(\\d+)");
    private static final List<String> FILES =
            List.of("patterns.txt", "businesses.txt", "estates.txt", "people.txt", "remarks.txt");

    private final DivisionGraph graph;
    private final SplittableRandom random;
    private final Map<String, List<String>> rules = new HashMap<>();
    private final List<Integer> villages = new ArrayList<>();
    private final List<Integer> communities = new ArrayList<>();

    /** The village whose path the address is composed on. */
    private int village;

    public Composer(DivisionGraph graph, long seed) {
        this.graph = graph;
        this.random = new SplittableRandom(seed);
        Vocabulary.FILES.forEach(
                file -> WordFiles.readByKey(Vocabulary.class, file).forEach(this::addRule));
        FILES.forEach(
                file -> WordFiles.readByKey(Composer.class, "/corpus/" + file).forEach(this::addRule));
        addRule("city-road", WordFiles.readByKey(Vocabulary.class, "roads.txt").get("ROAD_NAME"));
        for (int node = 0; node < graph.size(); node++) {
            addName(node);
        }
    }

    /** Returns an address of a rule such as {@code address}. */
    public LabelledAddress compose(String rule) {
        return compose(rule, pick(random.nextInt(4) == 0 ? villages : communities));
    }

    /** Does the same on the path of a node. */
    public LabelledAddress compose(String rule, int node) {
        village = node;
        return LabelledAddress.parse(expand("<" + rule + ">"));
    }

    /** Returns the node on whose path the last address was composed. */
    public int node() {
        return village;
    }

    /** Returns the county of the last address, or its city if that has none. */
    public int county() {
        return graph.atOrAbove(village, Rank.DISTRICT);
    }

    private String expand(String pattern) {
        return REFERENCE.matcher(pattern).replaceAll(found -> {
            boolean present = found.group(2) == null || random.nextInt(100) < Integer.parseInt(found.group(2));
            return present ? Matcher.quoteReplacement(resolve(found.group(1))) : "";
        });
    }

    private String resolve(String name) {
        if (rules.containsKey(name)) {
            return expand(pick(rules.get(name)));
        }
        if (name.equals("surnamed-neighbour") || name.equals("surnamed-township")) {
            return surnamedNeighbour(name.equals("surnamed-township") ? Rank.DISTRICT : Rank.CITY);
        }
        Matcher range = RANGE.matcher(name);
        if (range.matches()) {
            int number = random.nextInt(Integer.parseInt(range.group(2)), Integer.parseInt(range.group(3)) + 1);
            return range.group(1) == null ? String.valueOf(number) : spell(number);
        }
        Rank rank = Rank.valueOf(name.replace("-stem", "").toUpperCase(Locale.ROOT));
        int node = graph.atOrAbove(village, rank);
        if (graph.rank(node) != rank && !(rank == Rank.CITY && graph.isMunicipality(node))) {
            return "";
        }
        return name.endsWith("-stem") ? NameForm.stem(graph.name(node), graph.rank(node)) : graph.name(node);
    }

    /** Returns the stem of a division in the address's city or county that has the shape of a person's name, or failing that, of any other. */
    private String surnamedNeighbour(Rank parent) {
        List<String> stems = graph.children(graph.atOrAbove(village, parent))
                .filter(node -> node != county())
                .mapToObj(node -> NameForm.stem(graph.name(node), graph.rank(node)))
                .filter(this::isSurnamed)
                .toList();
        return pick(stems.isEmpty() ? rules.get("surnamed-division") : stems);
    }

    /** Returns whether a name is a common surname and a character of given names. */
    boolean isSurnamed(String stem) {
        return stem.length() == 2
                && rules.get("COMMON_SURNAME").contains(stem.substring(0, 1))
                && rules.get("GIVEN_CHARACTER").contains(stem.substring(1));
    }

    private static String spell(int number) {
        String digits = "零一二三四五六七八九";
        String tens = number < 10 ? "" : number < 20 ? "十" : digits.charAt(number / 10) + "十";
        return number % 10 == 0 ? tens : tens + digits.charAt(number % 10);
    }

    private void addRule(String name, List<String> alternatives) {
        for (String alternative : alternatives) {
            Matcher weighted = WEIGHTED.matcher(alternative);
            boolean hasWeight = weighted.matches();
            String pattern = (hasWeight ? weighted.group(2) : alternative).replaceAll("_(?![^<]*>)", " ");
            add(name, Collections.nCopies(hasWeight ? Integer.parseInt(weighted.group(1)) : 1, pattern));
        }
    }

    /** Files a division's stem by its rank and its length, as {@code community2} or {@code township3}. */
    private void addName(int node) {
        String name = graph.name(node);
        String stem = NameForm.stem(name, graph.rank(node));
        boolean community = name.endsWith("社区");
        if (!name.matches("\\p{IsHan}{2,12}")) {
            return;
        }
        if (graph.rank(node) == Rank.VILLAGE) {
            (community ? communities : villages).add(node);
        }
        if (graph.rank(node).isAbove(Rank.TOWNSHIP) && isSurnamed(stem)) {
            add("surnamed-division", List.of(stem));
        }
        if (community && stem.matches("..+(园|苑|府|庭|湾|城|新村|里|居|公寓|广场)")) {
            add("official-estate", List.of(stem));
        } else if (!stem.matches(".*(路|街|巷|道|胡同|区|场|第.*|[东西南北]里)")) {
            add(
                    (community ? "community" : graph.rank(node).name().toLowerCase(Locale.ROOT)) + stem.length(),
                    List.of(stem));
        }
    }

    private void add(String rule, List<String> alternatives) {
        rules.computeIfAbsent(rule, key -> new ArrayList<>()).addAll(alternatives);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
