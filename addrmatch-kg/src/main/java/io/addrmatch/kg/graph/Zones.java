package io.addrmatch.kg.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The zones of a graph, by their names and by their statistical codes. Immutable. */
public final class Zones {
    /**
     * A zone under one of its names.
     *
     * @param standsAlone whether the name counts in a text that does not name the zone's holder
     */
    public record Named(Zone zone, boolean standsAlone) {}

    private final Map<ZoneName, List<Named>> byName = new HashMap<>();
    private final Map<String, Zone> byCode = new HashMap<>();
    private final List<Zone> all = new ArrayList<>();

    /** Takes each zone with its names, and with whether each stands alone. */
    Zones(Map<Zone, Map<ZoneName, Boolean>> zones) {
        zones.forEach((zone, names) -> {
            all.add(zone);
            byCode.put(zone.code(), zone);
            names.forEach((name, alone) ->
                    byName.computeIfAbsent(name, key -> new ArrayList<>(1)).add(new Named(zone, alone)));
        });
        byCode.remove("");
    }

    public List<Zone> all() {
        return Collections.unmodifiableList(all);
    }

    public List<Named> named(ZoneName name) {
        return byName.getOrDefault(name, List.of());
    }

    /** Returns the zone that has a statistical code, or that the township or village of that code is counted under. */
    public Optional<Zone> ofCode(String code) {
        Zone zone =
                code.length() < Rank.TOWNSHIP.digits() ? null : byCode.get(code.substring(0, Rank.TOWNSHIP.digits()));
        return zone != null || code.length() < Rank.DISTRICT.digits()
                ? Optional.ofNullable(zone)
                : Optional.ofNullable(byCode.get(code.substring(0, Rank.DISTRICT.digits())));
    }
}
