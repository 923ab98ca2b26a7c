package io.addrmatch.batch.format;

/** Keeps a spreadsheet from running a text of a CSV file as a formula. */
public final class Formulas {
    private static final String GUARD = "'";

    private Formulas() {}

    static boolean isOne(String cell) {
        return !cell.isEmpty() && "=+-@\t\r".indexOf(cell.charAt(0)) >= 0;
    }

    static String guard(String cell) {
        return GUARD + cell;
    }

    /** Returns the text that a cell of our own writing stands for. */
    public static String unguard(String cell) {
        return cell.startsWith(GUARD) && isOne(cell.substring(1)) ? cell.substring(1) : cell;
    }
}
