package io.addrmatch.cli;

import io.addrmatch.Progress;
import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Shows one bar after another: redrawn in place on a terminal, and as a line now and then in a log. */
final class ProgressBars implements Progress, AutoCloseable {
    private static final int WIDTH = 79;
    private static final int TERMINAL_MILLIS = 200;
    private static final int LOG_MILLIS = 15_000;

    /** The launcher says whether standard error is a terminal, which Java cannot ask. */
    static final boolean TERMINAL = Boolean.getBoolean("addrmatch.terminal");

    private final PrintWriter err;
    private @Nullable ProgressBar bar;
    private String drawn = "";

    ProgressBars(PrintWriter err) {
        this.err = err;
    }

    @Override
    public void update(String task, long done, long total) {
        if (bar == null || !bar.getTaskName().equals(task)) {
            close();
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(total)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(TERMINAL ? TERMINAL_MILLIS : LOG_MILLIS)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build();
        }
        bar.stepTo(done);
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            bar = null;
            err.print(TERMINAL ? "\n" : "");
            err.flush();
        }
    }

    private synchronized void draw(String line) {
        if (!line.equals(drawn)) {
            drawn = line;
            err.print(TERMINAL ? "\r" + line : line + "\n");
            err.flush();
        }
    }
}
