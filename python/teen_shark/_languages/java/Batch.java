package teen_shark;

import java.io.*;
import java.lang.management.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/**
 * The batch for Java: each board gets a class loader, and so static fields, of its own.
 * See `batch.py` for the protocol. It is compiled by the learner's JDK, so it is Java 8.
 */
public final class Batch {
    private static final int BOARD_BYTES = Integer.parseInt(System.getenv("TEEN_SHARK_BOARD_BYTES"));
    // Less than a judge's: the stacks of threads that have just ended still count against the system's limit.
    private static final long STACK_BYTES = 16 << 20;
    private static final Map<String, byte[]> classFiles = new HashMap<>();
    private static final ThreadGroup threads = new ThreadGroup("program");
    private static final ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    public static int[] choices; // of a combined build
    private static long fuel;
    private static volatile int exitCode;
    private static volatile long microseconds;
    private static volatile boolean hasExited;

    public static void main(String[] arguments) throws Exception {
        String folder = System.getenv("TEEN_SHARK_BATCH");
        String[] inputs = System.getenv("TEEN_SHARK_INPUTS").split("\n");
        byte[] mark = System.getenv("TEEN_SHARK_MARK").getBytes(StandardCharsets.UTF_8);
        byte[] boards = Files.readAllBytes(Paths.get(folder, "boards"));
        OutputStream progress = new FileOutputStream(new File(folder, "progress"), true);
        OutputStream out = new FileOutputStream(FileDescriptor.out), err = new FileOutputStream(FileDescriptor.err);
        FileInputStream realInput = new FileInputStream(FileDescriptor.in);
        BoardInput input = new BoardInput();
        Properties properties = System.getProperties();
        List<File> files = Arrays.asList(new File(".").listFiles());
        Runtime runtime = Runtime.getRuntime();
        Path listed = Paths.get(folder, "variants");
        String[] variants = Files.exists(listed) ? new String(Files.readAllBytes(listed)).split("\0") : null;

        for (int start = 0; start < boards.length; start += BOARD_BYTES) {
            for (String name : inputs) {
                try (RandomAccessFile file = new RandomAccessFile(name, "rw")) {
                    file.write(boards, start, BOARD_BYTES);
                }
            }
            if (variants != null) choose(variants[start / BOARD_BYTES].trim().split("\\s"));
            realInput.getChannel().position(0);
            input.give(boards, start);
            System.setIn(new BufferedInputStream(input));
            System.setOut(printingTo(out));
            System.setErr(printingTo(err));
            System.setProperties((Properties) properties.clone());
            long used = runtime.totalMemory() - runtime.freeMemory();
            run(new Loader(arguments[0]), arguments[1]);
            long memory = Math.max(0, runtime.totalMemory() - runtime.freeMemory() - used);
            for (File file : new File(".").listFiles()) if (!files.contains(file)) file.delete();
            out.write(mark);
            err.write(mark);
            progress.write((exitCode + " " + microseconds + " " + memory + "\n").getBytes());
        }
        runtime.halt(0);
    }

    private static void choose(String[] words) {
        fuel = Long.parseLong(words[0]);
        choices = new int[10000];
        for (int i = 1; i < words.length; i += 2) choices[Integer.parseInt(words[i])] = Integer.parseInt(words[i + 1]);
    }

    public static void useFuel() {
        if (--fuel < 0) exit(1);
    }

    private static void run(ClassLoader loader, String name) throws InterruptedException {
        exitCode = 0;
        hasExited = false;
        new Thread(threads, null, "main", STACK_BYTES) {
            @Override
            public void run() {
                try {
                    callMain(Class.forName(name, true, loader));
                } catch (Throwable error) {
                    if (hasExited) return;
                    System.err.print("Exception in thread \"main\" ");
                    (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
                    exitCode = 1;
                } finally {
                    microseconds = clock.getCurrentThreadCpuTime() / 1000;
                }
            }
        }.start();
        // Daemons are waited for too: they would print into the next board.
        for (Thread[] alive = new Thread[1]; threads.enumerate(alive) > 0; ) alive[0].join();
    }

    /** Since JDK 25, `main` need be neither public nor static, and may have no parameter. */
    private static void callMain(Class<?> program) throws ReflectiveOperationException {
        Method main = findMain(program, String[].class);
        if (main == null) main = findMain(program);
        if (main == null) throw new NoSuchMethodException("main");
        main.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    private static Method findMain(Class<?> program, Class<?>... parameters) {
        for (Class<?> owner = program; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals("main") && Arrays.equals(method.getParameterTypes(), parameters)) return method;
            }
        }
        return null;
    }

    /** Called in place of `System.exit`. Nothing that the program does after it is heard. */
    public static void exit(int code) {
        if (!hasExited) exitCode = code;
        hasExited = true;
        throw new Error("exit");
    }

    /** Buffered as the real stream is, but closing it leaves that open. */
    private static PrintStream printingTo(OutputStream real) throws IOException {
        OutputStream kept = new FilterOutputStream(real) {
            private boolean isClosed;

            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                if (!isClosed && !hasExited) out.write(bytes, start, length);
            }

            @Override
            public void close() {
                isClosed = true;
            }
        };
        return new PrintStream(new BufferedOutputStream(kept, 8192), true, "UTF-8");
    }

    /** One stream for all boards, as `IO.readln` keeps reading from the first that it has seen. */
    private static final class BoardInput extends ByteArrayInputStream {
        BoardInput() {
            super(new byte[0]);
        }

        synchronized void give(byte[] boards, int start) {
            buf = boards;
            pos = mark = start;
            count = start + BOARD_BYTES;
        }
    }

    private static final class Loader extends ClassLoader {
        private final String folder;

        Loader(String folder) {
            this.folder = folder;
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!classFiles.containsKey(name)) classFiles.put(name, read(name));
            byte[] bytes = classFiles.get(name);
            if (bytes == null) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }

        private byte[] read(String name) throws ClassNotFoundException {
            Path file = Paths.get(folder, name.replace('.', '/') + ".class");
            try {
                return name.startsWith("teen_shark.") || !Files.exists(file) ? null : withOurExit(Files.readAllBytes(file));
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
    }

    /** Adds this class to a class file's constant pool, and points `System.exit` at it. */
    private static byte[] withOurExit(byte[] bytes) throws IOException {
        final int text = 1, type = 7, method = 10;
        final int[] sizeByTag = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8), end = 10;
        int[] places = new int[count];
        for (int entry = 1; entry < count; entry++) {
            int tag = bytes[places[entry] = end];
            end += sizeByTag[tag] + (tag == text ? file.getChar(end + 1) : 0);
            if (sizeByTag[tag] == 9) entry++; // a long or a double counts twice
        }
        for (int place : places) {
            if (bytes[place] == method
                    && nameAt(file, places, place + 1).equals("java/lang/System")
                    && nameAt(file, places, place + 3).equals("exit")) file.putChar(place + 1, (char) (count + 1));
        }
        file.putChar(8, (char) (count + 2));

        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream data = new DataOutputStream(patched);
        data.write(bytes, 0, end);
        data.writeByte(text);
        data.writeUTF("teen_shark/Batch");
        data.writeByte(type);
        data.writeChar(count);
        data.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }

    /** The name of the class, or of the member, that the index at `place` leads to. */
    private static String nameAt(ByteBuffer file, int[] places, int place) {
        int name = places[file.getChar(places[file.getChar(place)] + 1)];
        return new String(file.array(), name + 3, file.getChar(name + 1), StandardCharsets.UTF_8);
    }
}
