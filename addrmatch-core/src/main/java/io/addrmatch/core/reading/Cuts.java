package io.addrmatch.core.reading;

/** The boundaries of a lattice at which a search lets a span end. Passing over the others saves most of its work. */
final class Cuts {
    final boolean[] possible;

    /** The boundaries that no name of an open kind crosses. */
    final boolean[] walls;

    /** Takes the log-odds of a cut at or below which a boundary is passed over. */
    Cuts(Lattice lattice, Scores scores, int hopeless) {
        Units units = lattice.units;
        possible = new boolean[units.size + 1];
        walls = new boolean[possible.length];
        for (int boundary = 0, last = 0; boundary <= units.size; boundary++) {
            walls[boundary] = units.isContact(boundary - 1) || lattice.isWall(boundary);
            possible[boundary] = boundary == 0
                    || boundary == units.size
                    || units.isContact(boundary)
                    || walls[boundary]
                    || boundary - last == Model.LONGEST
                    || scores.cut(boundary) > hopeless * Weights.SCALE;
            last = possible[boundary] ? boundary : last;
        }
    }
}
