package io.addrmatch.core.parallel;

import java.util.concurrent.Executor;

/**
 * Runs each task on a new daemon thread. Work that we wait for must not go to the common pool, which the host program may keep
 * busy for ever.
 */
public record DaemonExecutor(String threadName) implements Executor {
    @Override
    public void execute(Runnable task) {
        Thread thread = new Thread(task, threadName);
        thread.setDaemon(true);
        thread.start();
    }
}
