package io.addrmatch.core.ranking;

/** A natural logarithm that is right to three decimals. A candidate takes some twenty, and {@link Math#log} was a fifth of its cost. */
public final class Logarithm {
    private static final int MANTISSA_BITS = 23;
    private static final int TABLE_BITS = 10;
    private static final float LOG_2 = (float) Math.log(2);
    private static final float[] OF_MANTISSA = new float[1 << TABLE_BITS];

    static {
        for (int i = 0; i < OF_MANTISSA.length; i++) {
            OF_MANTISSA[i] = (float) Math.log1p((double) i / OF_MANTISSA.length);
        }
    }

    private Logarithm() {}

    /** Takes a positive number. The result never falls as that grows, and is exactly 0 for 1. */
    public static float of(float value) {
        int bits = Float.floatToRawIntBits(value);
        int exponent = (bits >> MANTISSA_BITS) - Float.MAX_EXPONENT;
        return exponent * LOG_2 + OF_MANTISSA[(bits >> (MANTISSA_BITS - TABLE_BITS)) & (OF_MANTISSA.length - 1)];
    }
}
