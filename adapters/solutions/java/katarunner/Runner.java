package katarunner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Calls a Java solution for {@code kata grade}, by the protocol of docs/runner-protocol.md. Its arguments are two
 * folders of the class path: for the solution's classes, and for those of the calls.
 */
public final class Runner {
    private static final String MARK = "\u001ekata:";

    private final Path classFolder;
    private final Path callFolder;
    private final Map<Object, Class<?>> calls = new HashMap<>();
    private final Map<Object, IllegalArgumentException> rejections = new HashMap<>();
    private List<Class<?>> classes;

    private Runner(String[] folders) {
        classFolder = Path.of(folders[0]);
        callFolder = Path.of(folders[1]);
    }

    /**
     * Answers requests until there are no more.
     *
     * @param folders the two folders
     * @throws Exception only if kata has gone
     */
    public static void main(String[] folders) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        FileOutputStream out = new FileOutputStream(FileDescriptor.out);
        FileOutputStream err = new FileOutputStream(FileDescriptor.err);
        System.setIn(InputStream.nullInputStream());
        Runner runner = new Runner(folders);
        for (String line; (line = requests.readLine()) != null; ) {
            System.setOut(unclosable(out));
            System.setErr(unclosable(err));
            String reply = Json.write(runner.replyTo((Map<?, ?>) Json.read(line)));
            err.write(MARK.concat("\n").getBytes(UTF_8));
            out.write(MARK.concat(reply).concat("\n").getBytes(UTF_8));
        }
        Runtime.getRuntime().halt(0);
    }

    private static PrintStream unclosable(FileOutputStream stream) {
        return new PrintStream(stream, true, UTF_8) {
            @Override
            public void close() {}
        };
    }

    private Object replyTo(Map<?, ?> request) throws ReflectiveOperationException {
        try {
            Object operation = request.get("op");
            if (operation.equals("build")) return build((List<?>) request.get("sources"));
            if (classes == null) classes = Outline.classesIn(classFolder, Runner.class.getClassLoader());
            if (operation.equals("list")) return Outline.of(classes);
            Map<?, ?> variables = (Map<?, ?>) request.get("variables");
            Call call = compiled((List<?>) request.get("steps"), (String) request.get("answer"), variables);
            return operation.equals("compile") ? Map.of() : run(call, variables);
        } catch (IllegalArgumentException error) {
            return Map.of("exception", "it does not compile: " + error.getMessage(), "in_call", true);
        } catch (IOException error) {
            return Map.of("missing", "kata cannot write Java's classes: " + error.getMessage());
        }
    }

    private Object build(List<?> files) throws IOException {
        List<Compiler.Source> sources = new ArrayList<>();
        for (Object each : files) {
            Map<?, ?> file = (Map<?, ?>) each;
            sources.add(new Compiler.Source((String) file.get("file"), (String) file.get("text")));
        }
        return Map.of("problems", Compiler.build(sources, classFolder));
    }

    private Call compiled(List<?> steps, String answer, Map<?, ?> variables) throws IOException, ReflectiveOperationException {
        Object key = List.of(steps, answer, Call.fields(variables));
        if (rejections.containsKey(key)) throw rejections.get(key);
        try {
            if (!calls.containsKey(key)) calls.put(key, Call.compiled(steps, answer, variables, classes, callFolder));
        } catch (IllegalArgumentException error) {
            rejections.put(key, error);
            throw error;
        }
        return (Call) calls.get(key).getConstructor().newInstance();
    }

    private static Object run(Call call, Map<?, ?> variables) throws ReflectiveOperationException {
        Map<Object, Object> given = new HashMap<>();
        for (Object name : variables.keySet()) given.put(name, call.set((String) name, variables.get(name)));
        Map<String, Object> reply = new HashMap<>(Map.of("variables", given));
        try {
            call.$steps();
        } catch (Throwable error) {
            describe(error, reply);
        }
        try {
            reply.put("result", call.$answer.call());
        } catch (Throwable error) {
            if (!reply.containsKey("exception")) describe(error, reply);
        }
        return reply;
    }

    private static void describe(Throwable error, Map<String, Object> reply) {
        List<String> frames = Arrays.stream(error.getStackTrace())
                .filter(frame -> frame.getModuleName() == null && !frame.getClassName().matches("katarunner\\..*|.*Call\\$.*"))
                .limit(20).map(frame -> "  at " + frame).collect(Collectors.toList());
        reply.put("exception", error.toString().lines().findFirst().orElse("").replaceFirst("^([a-z]\\w*\\.)+", ""));
        reply.put("trace", String.join("\n", frames));
        reply.put("in_call", frames.isEmpty());
        if (error instanceof NoClassDefFoundError && error.getCause() instanceof ClassNotFoundException) {
            reply.put("missing", "it needs the class `" + error.getCause().getMessage() + "`, which did not compile");
        }
    }
}
