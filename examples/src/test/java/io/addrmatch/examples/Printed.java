package io.addrmatch.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;

/** Catches what a program prints. */
final class Printed {
    @FunctionalInterface
    interface Program {
        void run() throws IOException;
    }

    private Printed() {}

    static String by(Program program) throws IOException {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            program.run();
        } finally {
            System.setOut(console);
        }
        return printed.toString(UTF_8).strip();
    }
}
