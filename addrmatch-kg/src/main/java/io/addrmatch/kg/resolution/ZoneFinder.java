package io.addrmatch.kg.resolution;

import io.addrmatch.core.text.FoldedText;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.DivisionWords;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.graph.Zone;
import io.addrmatch.kg.graph.ZoneName;
import io.addrmatch.kg.graph.Zones;
import java.util.ArrayList;
import java.util.List;

/** Finds the zones that a text names, given the provinces, cities and counties that it may name. Thread-safe. */
final class ZoneFinder {
    private static final int LONGEST_PROPER = 12;

    /** No list is complete, so each zone also reaches a little into the rest of the division above it. */
    private static final double UNLISTED_SHARE = 0.01;

    private final DivisionGraph graph;

    ZoneFinder(DivisionGraph graph) {
        this.graph = graph;
    }

    /** Returns a mention for each part of each zone whose name ends at a position. The longest name wins. */
    List<Mention> endingAt(int end, Spelling spelling, List<Mention> divisions, int home) {
        FoldedText text = spelling.text;
        for (int length = DivisionWords.ZONE.lengthBefore(text, end, Integer.MAX_VALUE);
                length > 0;
                length = DivisionWords.ZONE.lengthBefore(text, end, length)) {
            if (DivisionWords.ZONE.lengthAt(text, end - length) > length) {
                continue;
            }
            String ending = text.substring(end - length, end);
            int properEnd =
                    end - length - DivisionWords.BEFORE_ZONE.lengthBefore(text, end - length, Integer.MAX_VALUE);
            for (int from = Math.max(0, properEnd - LONGEST_PROPER); from <= properEnd; from++) {
                List<Zones.Named> named = graph.zones().named(ZoneName.of(text.substring(from, properEnd), ending));
                boolean bare = from == properEnd;
                // The 市 before a bare ending is the city's own.
                int start = bare && endsAName(end - length, divisions) ? end - length : from;
                List<Zone> zones = named.isEmpty()
                        ? List.of()
                        : bare
                                ? ownZones(named, start, spelling, divisions, home)
                                : namedZones(named, start, spelling, divisions, home);
                if (!zones.isEmpty()) {
                    return mentions(zones, text, start, end);
                }
            }
        }
        return List.of();
    }

    /** A zone with a name of its own counts in a text that names its city. A distinctive name also counts where a word starts. */
    private List<Zone> namedZones(
            List<Zones.Named> named, int from, Spelling spelling, List<Mention> divisions, int home) {
        List<Zone> inCity = new ArrayList<>(1);
        List<Zone> alone = new ArrayList<>(1);
        for (Zones.Named one : named) {
            int holder = one.zone().holder();
            if (isNamed(holder, divisions, from) || graph.holds(holder, home)) {
                inCity.add(one.zone());
            } else if (one.standsAlone()
                    && !startsACity(from, divisions)
                    && (spelling.isBoundary(from) || followsItsProvince(holder, divisions, from))) {
                alone.add(one.zone());
            }
        }
        return inCity.isEmpty() ? alone : inCity;
    }

    /**
     * A bare 高新区 is that of the county just before it, or else that of its city if it reaches into the county. With no name just
     * before it, it is that of a city elsewhere in the text, or that of the home area.
     */
    private List<Zone> ownZones(
            List<Zones.Named> named, int from, Spelling spelling, List<Mention> divisions, int home) {
        List<Integer> owners = new ArrayList<>(1);
        boolean afterExact = divisions.stream().anyMatch(division -> division.next() == from && division.exact());
        for (Mention division : divisions) {
            if (division.next() == from && division.typos() == 0 && division.exact() == afterExact) {
                owners.add(division.node());
            }
        }
        if (owners.isEmpty() && spelling.isBoundary(from)) {
            divisions.stream().filter(Mention::isOfficialName).forEach(division -> owners.add(division.node()));
            owners.add(home);
        }
        List<Zone> own = new ArrayList<>(1);
        List<Zone> reaching = new ArrayList<>(1);
        for (Zones.Named one : named) {
            for (int owner : owners) {
                if (one.zone().holder() == owner) {
                    own.add(one.zone());
                } else if (graph.holds(one.zone().holder(), owner) && reaches(one.zone(), owner)) {
                    reaching.add(one.zone());
                }
            }
        }
        return (own.isEmpty() ? reaching : own).stream().distinct().toList();
    }

    private boolean reaches(Zone zone, int county) {
        return zone.parts().stream()
                .anyMatch(part -> graph.holds(county, part.node()) || graph.holds(part.node(), county));
    }

    private boolean isNamed(int holder, List<Mention> divisions, int before) {
        for (Mention division : divisions) {
            if (graph.holds(holder, division.node()) && (division.isOfficialName() || division.to() <= before)) {
                return true;
            }
        }
        return false;
    }

    private boolean followsItsProvince(int holder, List<Mention> divisions, int from) {
        return divisions.stream()
                .anyMatch(division ->
                        division.next() == from && graph.common(division.node(), holder) != DivisionGraph.COUNTRY);
    }

    /** 合肥工业园区 is in 合肥, though another city has a park that is named after it. */
    private static boolean startsACity(int position, List<Mention> divisions) {
        return divisions.stream()
                .anyMatch(division -> division.from() == position
                        && division.typos() == 0
                        && division.form().rank() == Rank.CITY);
    }

    private static boolean endsAName(int position, List<Mention> divisions) {
        return divisions.stream().anyMatch(division -> division.next() == position);
    }

    private List<Mention> mentions(List<Zone> zones, FoldedText text, int from, int to) {
        List<Mention> mentions = new ArrayList<>();
        for (Zone zone : zones) {
            for (Zone.Part part : zone.parts()) {
                Rank rank = graph.rank(part.node()) == Rank.TOWNSHIP ? Rank.TOWNSHIP : Rank.DISTRICT;
                mentions.add(Mention.of(zone, part, rank, text, from, to));
            }
            int first = zone.parts().get(0).node();
            int above = graph.rank(first) == Rank.TOWNSHIP ? graph.parent(first) : zone.holder();
            if (above != first) {
                mentions.add(Mention.of(zone, new Zone.Part(above, UNLISTED_SHARE), Rank.DISTRICT, text, from, to));
            }
        }
        return mentions;
    }
}
