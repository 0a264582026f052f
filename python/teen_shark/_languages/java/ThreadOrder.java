package teen_shark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Has the threads of a recorded program run one after another, as a transcript has one stack of calls.
 * People start a thread to get a larger stack. Its work is recorded as if it were a call.
 */
final class ThreadOrder {
    // Without an event, after which a thread is taken to wait for the one that started it.
    private static final int IDLE_MILLISECONDS = 500;
    private static final List<Thread> callers = Collections.synchronizedList(new ArrayList<Thread>());
    // The threads that this one need not wait for.
    private static final ThreadLocal<Set<Thread>> known = new ThreadLocal<>();
    /** Whether a thread has run in the middle of another's call. */
    static volatile boolean areMixed;

    static void beginCall() {
        if (known.get() == null) known.set(new HashSet<>(running()));
        callers.add(Thread.currentThread());
    }

    static void endCall() {
        callers.remove(callers.size() - 1);
    }

    /** Waits until each thread that this one has started has ended, or makes no more events. */
    static void waitForNewThreads() {
        for (Thread other : running()) {
            if (known.get().add(other)) waitFor(other);
        }
        if (callers.get(callers.size() - 1) != Thread.currentThread()) areMixed = true;
    }

    private static void waitFor(Thread other) {
        int events = -1;
        while (other.isAlive() && events != Recorder.countEvents()) {
            events = Recorder.countEvents();
            try {
                other.join(IDLE_MILLISECONDS);
            } catch (InterruptedException interruption) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static List<Thread> running() {
        Thread[] threads = new Thread[32];
        return Arrays.asList(threads).subList(0, Thread.enumerate(threads));
    }
}
