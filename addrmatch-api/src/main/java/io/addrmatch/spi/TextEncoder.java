package io.addrmatch.spi;

import java.io.Closeable;
import java.util.List;

/** Turns texts into vectors that are close when the texts mean the same place. Thread-safe. */
public interface TextEncoder extends Closeable {

    /** Returns a unit vector for each text. A text's vector does not depend on the others in the list. */
    List<float[]> encode(List<String> texts);
}
