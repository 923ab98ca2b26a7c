package io.addrmatch.kg.graph;

import io.addrmatch.core.text.Numerals;
import io.addrmatch.kg.graph.NameForm.Trait;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists the ways in which people write the names above the villages. */
public final class NameForms {
    /** A name that ended within so many years of the data is still in wide use. */
    private static final int RECENT_YEARS = 10;

    /** A name that ended before this year counts only with its suffix. */
    private static final int FORGOTTEN_BEFORE = 2000;

    private static final Pattern REGIMENT = DivisionWords.pattern("REGIMENT_NAME");
    private static final Pattern FARM = DivisionWords.pattern("FARM_NAME");
    private static final int FIRST_TELLING_REGIMENT = 100;
    private static final String TAIWAN = "71";

    private final DivisionGraph graph;
    private final List<NameForm> forms = new ArrayList<>();
    private final Set<String> upperNames = new HashSet<>();

    private NameForms(DivisionGraph graph) {
        this.graph = graph;
    }

    public static List<NameForm> of(DivisionGraph graph) {
        NameForms all = new NameForms(graph);
        for (int node = 0; node < graph.size(); ) {
            if (graph.rank(node) == Rank.TOWNSHIP) {
                all.addTownship(node);
            } else {
                all.addUpper(node);
            }
            node = graph.rank(node) == Rank.TOWNSHIP ? graph.end(node) : node + 1;
        }
        all.addLookAlikes();
        all.addFormerNames();
        graph.aliases().forEach(all::addAlias);
        return all.forms;
    }

    private void addUpper(int node) {
        String name = graph.name(node);
        NameForm form = NameForm.of(node, graph.rank(node), name);
        forms.add(form);
        upperNames.add(name);
        if (form.rank() != Rank.DISTRICT) {
            return;
        }
        String suffix = name.substring(name.length() - 1);
        if (DivisionWords.AUTONOMOUS_COUNTY.ends(name)) {
            // 昌江县 for 昌江黎族自治县, and 阜蒙县 for 阜新蒙古族自治县.
            addShortened(node, form.stem(), suffix);
            addShortened(node, "" + name.charAt(0) + name.charAt(form.stemLength()), suffix);
        }
        if (form.stemLength() > 3) {
            // 和林县 for 和林格尔县.
            addShortened(node, form.stem().substring(0, 2), suffix);
        }
        if (graph.key(node).startsWith(TAIWAN) && !form.needsParent()) {
            DivisionWords.list("FORMER_TAIWAN").stream()
                    .filter(old -> !old.equals(suffix))
                    .forEach(old -> forms.add(NameForm.of(node, Rank.DISTRICT, form.stem(), old)
                            .with(Trait.NEEDS_SUFFIX)
                            .with(Trait.NEEDS_PARENT)
                            .with(Trait.FORMER)));
        }
    }

    private void addShortened(int node, String stem, String suffix) {
        forms.add(NameForm.of(node, Rank.DISTRICT, stem, suffix).with(Trait.NEEDS_SUFFIX));
    }

    private void addTownship(int node) {
        String name = graph.name(node);
        int listedUnder = graph.find(graph.key(node).substring(0, Rank.DISTRICT.digits()));
        NameForm form = NameForm.of(node, Rank.TOWNSHIP, name);
        // A township that is just called 经济开发区 is found as the zone of its county.
        if (!isBareZone(name)) {
            forms.add(listedUnder == graph.parent(node) ? form : form.movedFrom(listedUnder));
        }
        // The national table puts the county's name before some townships': 济源市王屋镇.
        String county = graph.name(graph.parent(node));
        if (name.length() >= county.length() + 3
                && name.startsWith(county)
                && !isBareZone(name.substring(county.length()))) {
            NameForm own = NameForm.of(node, Rank.TOWNSHIP, name.substring(county.length()));
            forms.add(own.tail().isEmpty() ? own.with(Trait.NEEDS_PARENT) : own);
        }
        if (DivisionWords.REGIMENT.occursIn(name)) {
            addRegiment(node, name);
            addFarm(node, name);
        }
    }

    private static boolean isBareZone(String name) {
        return ZoneName.parse(name).filter(zone -> zone.proper().isEmpty()).isPresent();
    }

    /** 兵团二十九团 is also 二十九团 and 二九团. A number under 100 means a regiment only in its own province. */
    private void addRegiment(int node, String name) {
        Matcher regiment = REGIMENT.matcher(name);
        if (!regiment.matches()
                || !(DivisionWords.CORPS.occursIn(name) || regiment.group(1).length() > 2)) {
            return;
        }
        int number = Numerals.valueOf(regiment.group(1));
        int scope = number < FIRST_TELLING_REGIMENT ? graph.atOrAbove(node, Rank.PROVINCE) : DivisionGraph.COUNTRY;
        Stream.of(regiment.group(1), Numerals.digitByDigit(String.valueOf(number)))
                .distinct()
                .map(spelt -> spelt + DivisionWords.list("REGIMENT").get(0))
                .filter(spelt -> !spelt.equals(name))
                .forEach(spelt ->
                        forms.add(NameForm.of(node, Rank.TOWNSHIP, spelt, "").within(scope)));
    }

    /** 兵团芳草湖总场 is also 芳草湖农场, in its own province. */
    private void addFarm(int node, String name) {
        Matcher farm = FARM.matcher(name);
        for (String suffix : farm.matches() ? DivisionWords.list("FARM") : List.<String>of()) {
            forms.add(NameForm.of(node, Rank.TOWNSHIP, farm.group(1), suffix)
                    .with(Trait.NEEDS_SUFFIX)
                    .within(graph.atOrAbove(node, Rank.PROVINCE)));
        }
    }

    private void addLookAlikes() {
        for (NameForm form : List.copyOf(forms)) {
            for (String pair : form.rank() == Rank.TOWNSHIP ? List.<String>of() : DivisionWords.list("LOOK_ALIKE")) {
                String wrong = form.stem().replace(pair.charAt(0), pair.charAt(1));
                if (!wrong.equals(form.stem()) && !upperNames.contains(wrong + form.tail())) {
                    forms.add(NameForm.of(form.node(), form.rank(), wrong, form.tail())
                            .with(Trait.MISWRITTEN)
                            .with(Trait.NEEDS_SUFFIX));
                }
            }
        }
    }

    /** Takes the newest first, because one name may have had several codes. */
    private void addFormerNames() {
        Set<String> seen = new HashSet<>();
        for (int i = graph.formerNames().size() - 1; i >= 0; i--) {
            PastDivision old = graph.formerNames().get(i);
            // 哈密市 was a county, and is now the name of its city.
            boolean inUse = old.name().equals(graph.name(old.node()))
                    || old.name().equals(graph.name(graph.atOrAbove(old.node(), Rank.CITY)));
            // 塘栖镇 kept its name when it went from 余杭区 to 临平区.
            boolean moved = old.rank() == Rank.TOWNSHIP && !graph.holds(countyOf(old), old.node());
            if (old.rank() != Rank.VILLAGE && (!inUse || moved) && seen.add(old.node() + old.name())) {
                forms.add(formOf(old));
            }
        }
    }

    private NameForm formOf(PastDivision old) {
        NameForm form = NameForm.of(old.node(), old.rank(), old.name()).with(Trait.FORMER);
        boolean recent = old.until() >= graph.year() - RECENT_YEARS;
        boolean dissolved =
                old.rank() == Rank.DISTRICT && graph.rank(old.node()).isAbove(Rank.DISTRICT);
        form = recent ? form.with(Trait.RECENT) : dissolved ? form.with(Trait.NEEDS_PARENT) : form;
        form = hasOwnStem(form) || dissolved || old.until() < FORGOTTEN_BEFORE ? form.with(Trait.NEEDS_SUFFIX) : form;
        return old.rank() == Rank.TOWNSHIP ? form.movedFrom(countyOf(old)) : form;
    }

    private int countyOf(PastDivision township) {
        return graph.findOrSucceed(township.code().substring(0, Rank.DISTRICT.digits()));
    }

    private void addAlias(Alias alias) {
        Rank rank = graph.rank(alias.node());
        if (alias.scope() != DivisionGraph.COUNTRY) {
            // An area has no suffix, and weighs as a short name does.
            String suffix = DivisionWords.list("COUNTY").get(0);
            forms.add(NameForm.of(alias.node(), rank, alias.name(), suffix).within(alias.scope()));
        } else if (REGIMENT.matcher(alias.name()).matches()) {
            addRegiment(alias.node(), alias.name());
        } else if (rank != Rank.VILLAGE) {
            NameForm form = NameForm.of(alias.node(), rank, alias.name());
            forms.add(hasOwnStem(form) ? form.with(Trait.NEEDS_SUFFIX) : form);
        }
    }

    private boolean hasOwnStem(NameForm form) {
        return form.stem().equals(NameForm.stem(graph.name(form.node()), graph.rank(form.node())));
    }
}
