package teen_shark;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the transcript of a recorded program: see transcript.py. */
public final class Recorder {
    private static final String[] BUDGET = System.getenv("TEEN_SHARK_BUDGET").split(" ");
    private static final int IDLE = budget(0), EVENTS = budget(1), BYTES = budget(2), DEPTH = budget(3),
            TAIL = budget(4), ITEMS = budget(5), FLAT = budget(6), COMMAS = budget(7);
    private static final int LONGEST = 30000, DEEPEST = 6, MARK = -99;

    private static final StringBuilder lines = new StringBuilder(), changes = new StringBuilder();
    private static final StringBuilder value = new StringBuilder();
    private static final Map<Character, String> before = new HashMap<>();
    private static final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private static final Map<Character, Field> statics = new LinkedHashMap<>();
    private static final int[] stack = new int[DEPTH + TAIL + 10];
    private static int depth, events, idle, tail, commas;
    private static String spent;

    public static final int[] choices = new int[10000];

    static {
        String[] words = System.getenv().getOrDefault("TEEN_SHARK_CHOICES", "").split(" ");
        for (int i = 1; i < words.length; i += 2) choices[Integer.parseInt(words[i - 1])] = Integer.parseInt(words[i]);
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                end("exit");
            }
        });
    }

    private static int budget(int index) {
        return Integer.parseInt(BUDGET[index]);
    }

    /** Has every event read these static fields of a class. {@code variables} is as in an event. */
    public static synchronized boolean addStatics(Class<?> owner, String variables, String names) {
        int index = 0;
        for (String name : names.split(" ")) {
            try {
                Field field = owner.getDeclaredField(name);
                field.setAccessible(true);
                statics.put(variables.charAt(index++), field);
            } catch (NoSuchFieldException error) {
                throw new IllegalStateException(error);
            }
        }
        return true;
    }

    public static synchronized void enter() {
        ThreadOrder.beginCall();
        stack[depth++] = -1;
    }

    public static synchronized void leave() {
        ThreadOrder.endCall();
        depth--;
    }

    static synchronized int countEvents() {
        return events;
    }

    /** Counts a statement without reading any variable. */
    public static void pass(int site) {
        ThreadOrder.waitForNewThreads();
        count(site);
    }

    private static synchronized void count(int site) {
        stack[depth - 1] = site;
        events++;
        idle++;
        if (spent == null) {
            spent = idle > IDLE ? "idle" : depth > DEPTH ? "depth"
                    : events > EVENTS ? "events" : lines.length() > BYTES ? "bytes" : null;
        } else if (++tail > TAIL || lines.length() > 2 * BYTES) {
            end(spent);
            Runtime.getRuntime().halt(0);
        }
    }

    /** Each character of {@code variables} is the number of one, from U+0100. */
    public static void event(int site, String variables, Object[] values) {
        ThreadOrder.waitForNewThreads();
        addEvent(site, variables, values);
    }

    private static synchronized void addEvent(int site, String variables, Object[] values) {
        changes.setLength(0);
        for (Map.Entry<Character, Field> each : statics.entrySet()) {
            try {
                addIfChanged(each.getKey(), each.getValue().get(null));
            } catch (IllegalAccessException | LinkageError unreadable) {
                continue; // its class has crashed while it was initialised
            }
        }
        for (int index = 0; index < values.length; index++) addIfChanged(variables.charAt(index), values[index]);
        lines.append('[').append(depth).append(',').append(stack[depth - 1]).append(',').append(site);
        lines.append(changes).append("]\n");
        count(site);
    }

    private static void addIfChanged(char variable, Object held) {
        value.setLength(commas = 0);
        try {
            write(held, 0);
        } catch (IllegalAccessException | RuntimeException unreadable) {
            return;
        }
        boolean isBoard = commas > COMMAS;
        if (!(isBoard || held instanceof Number || spent != null) || value.length() > LONGEST) {
            value.setLength(0);
            value.append("null,");
        }
        value.setLength(value.length() - 1);
        if (!before.getOrDefault(variable, "null").contentEquals(value)) {
            before.put(variable, value.toString());
            changes.append(',').append(variable - 0x100).append(',').append(value);
            idle = isBoard ? 0 : idle;
        }
    }

    private static void write(Object item, int nesting) throws IllegalAccessException {
        if (item == null || nesting > DEEPEST || value.length() > LONGEST) {
            next("null");
        } else if (item instanceof int[]) {
            int[] numbers = (int[]) item;
            value.append('[');
            for (int index = 0; index < kept(numbers.length); index++) next(numbers[index]);
            close(']');
        } else if (item instanceof Number) {
            next(((Number) item).intValue());
        } else if (item instanceof Boolean) {
            next((Boolean) item ? 1 : 0);
        } else if (item instanceof Enum) {
            next(((Enum<?>) item).ordinal());
        } else if (item instanceof String || item instanceof Character) {
            next(item.toString().matches("[0-9]{1,4}") ? Integer.parseInt(item.toString()) : MARK);
        } else if (item.getClass().isArray()) {
            value.append('[');
            for (int index = 0; index < kept(Array.getLength(item)); index++) write(Array.get(item, index), nesting + 1);
            close(']');
        } else if (item instanceof Collection) {
            int left = kept(((Collection<?>) item).size());
            value.append('[');
            for (Object each : (Collection<?>) item) {
                if (left-- == 0) break;
                write(each, nesting + 1);
            }
            close(']');
        } else if (item instanceof Map) {
            value.append("{\"=\":");
            write(((Map<?, ?>) item).entrySet(), nesting - 1);
            close('}');
        } else if (item instanceof Map.Entry) {
            write(new Object[] {((Map.Entry<?, ?>) item).getKey(), ((Map.Entry<?, ?>) item).getValue()}, nesting);
        } else {
            value.append('{');
            for (Field field : fieldsOf(item.getClass())) {
                value.append('"').append(field.getName()).append("\":");
                write(field.get(item), nesting + 1);
            }
            close('}');
        }
    }

    /** All those of the learner's classes, and the public ones of the library's, such as a Point's. */
    private static List<Field> fieldsOf(Class<?> type) {
        if (!fields.containsKey(type)) {
            List<Field> found = new ArrayList<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                boolean isLearners = owner.getClassLoader() == Recorder.class.getClassLoader();
                for (Field field : owner.getDeclaredFields()) {
                    if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
                    if (isLearners) field.setAccessible(true);
                    if (isLearners || Modifier.isPublic(field.getModifiers())) found.add(field);
                }
            }
            fields.put(type, found);
        }
        return fields.get(type);
    }

    private static int kept(int length) {
        return length > FLAT ? ITEMS : length;
    }

    private static void next(int number) {
        value.append(number).append(',');
        commas++;
    }

    private static void next(String text) {
        value.append(text).append(',');
        commas++;
    }

    private static void close(char bracket) {
        if (value.charAt(value.length() - 1) == ',') value.setLength(value.length() - 1);
        value.append(bracket).append(',');
    }

    private static synchronized void end(String how) {
        if (ThreadOrder.areMixed) return;
        lines.append("{\"end\":\"").append(how).append("\"}\n");
        try (Writer file = new OutputStreamWriter(new FileOutputStream(System.getenv("TEEN_SHARK_TRANSCRIPT")), "UTF-8")) {
            file.append(lines);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
