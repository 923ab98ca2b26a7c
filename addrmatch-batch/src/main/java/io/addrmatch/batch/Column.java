package io.addrmatch.batch;

import java.util.List;

/** A column that is looked for, by any of its names and in any case. */
record Column(List<String> names) {

    static Column named(String... names) {
        return new Column(List.of(names));
    }

    /** Returns its position in a header, or -1. An earlier name wins over a later one. */
    int in(List<String> header) {
        for (String name : names) {
            for (int i = 0; i < header.size(); i++) {
                if (header.get(i).strip().equalsIgnoreCase(name.strip())) {
                    return i;
                }
            }
        }
        return -1;
    }

    @Override
    public String toString() {
        return names.get(0);
    }
}
