package io.addrmatch.train;

import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.Rank;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells a table what lies outside its city, so that serving needs no graph of divisions. */
final class OtherDivisions {
    private OtherDivisions() {}

    /** Returns the names of the other provinces, and of the counties of other cities. There are none if the city is not known. */
    static Set<String> outside(String cityName) {
        DivisionGraph graph = DivisionGraph.china(List.of());
        int[] upper = IntStream.range(0, graph.size())
                .filter(node -> graph.rank(node).isAbove(Rank.TOWNSHIP))
                .toArray();
        int[] cities = IntStream.of(upper)
                .filter(node -> graph.name(node).equals(cityName))
                .toArray();
        if (cities.length != 1) {
            return Set.of();
        }
        int city = graph.atOrAbove(cities[0], Rank.CITY);
        Set<String> names = new HashSet<>();
        IntStream.of(upper).filter(node -> graph.rank(node) != Rank.CITY).forEach(node -> names.add(graph.name(node)));
        // A name that the city has or had may well be another's too.
        IntStream.of(upper)
                .filter(node -> graph.holds(city, node) || graph.holds(node, city))
                .forEach(node -> names.remove(graph.name(node)));
        graph.formerNames().stream()
                .filter(old -> graph.holds(city, old.node()))
                .forEach(old -> names.remove(old.name()));
        graph.zones().all().stream()
                .filter(zone -> graph.holds(city, zone.holder()))
                .forEach(zone -> names.removeIf(zone.name()::endsWith));
        // 城区 and 北区 are also parts of any town or estate.
        names.removeIf(
                name -> name.length() < 3 || NameForm.of(0, Rank.DISTRICT, name).needsParent());
        return Set.copyOf(names);
    }
}
