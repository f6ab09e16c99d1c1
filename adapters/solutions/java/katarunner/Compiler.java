package katarunner;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles as much of a solution as can be compiled. */
final class Compiler {
    private Compiler() {}

    /** A file's text, which may have a public class of any name. */
    static final class Source extends SimpleJavaFileObject {
        final String file;
        String text;

        Source(String file, String text) {
            super(URI.create("source:///" + Integer.toHexString(file.hashCode()) + "/" + baseName(file)), Kind.SOURCE);
            this.file = file;
            this.text = text;
        }

        private static String baseName(String file) {
            return Path.of(file).getFileName().toString().replaceAll("[^\\w.]", "_");
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    /** Gives the errors. With none, the classes are in {@code classes}. */
    static List<Diagnostic<? extends JavaFileObject>> compile(List<Source> sources, Path classes) throws IOException {
        Files.createDirectories(classes);
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options = List.of("-d", classes.toString(), "-parameters", "-nowarn", "-Xmaxerrs", "10000");
        ToolProvider.getSystemJavaCompiler().getTask(null, null, found, options, null, sources).call();
        List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>(found.getDiagnostics());
        errors.removeIf(each -> each.getKind() != Diagnostic.Kind.ERROR);
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            if (error.getCode().contains("cant.write")) throw new IOException(message(error));
        }
        return errors;
    }

    /** Compiles one source, and moves each class whole into a folder that others read. Gives the first error, or null. */
    static String publish(String text, Path folder) throws IOException {
        Path draft = Files.createTempDirectory(folder.getParent(), "draft");
        List<Diagnostic<? extends JavaFileObject>> errors = compile(List.of(new Source("Call.java", text)), draft);
        if (!errors.isEmpty()) return message(errors.get(0));
        try (Stream<Path> files = Files.walk(draft)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toArray(Path[]::new)) {
                Path target = folder.resolve(draft.relativize(file));
                Files.createDirectories(target.getParent());
                Files.move(file, target, StandardCopyOption.ATOMIC_MOVE);
            }
        }
        return null;
    }

    /** Leaves out the imports that fail, and then the files that still do. Gives the reasons. */
    static List<String> build(List<Source> sources, Path classes) throws IOException {
        List<String> problems = new ArrayList<>();
        while (!sources.isEmpty()) {
            List<Diagnostic<? extends JavaFileObject>> errors = compile(sources, classes);
            if (errors.isEmpty()) break;
            List<Source> failed = new ArrayList<>();
            boolean hasMended = false;
            for (Diagnostic<? extends JavaFileObject> error : errors) {
                Source source = (Source) error.getSource();
                if (source == null) throw new IOException(message(error));
                if (!failed.contains(source)) {
                    failed.add(source);
                    problems.add(source.file + ":" + error.getLineNumber() + " does not compile: " + message(error));
                }
                hasMended |= dropImport(source, (int) error.getLineNumber());
            }
            if (!hasMended) sources.removeAll(failed);
        }
        return problems;
    }

    private static boolean dropImport(Source source, int number) {
        String[] lines = source.text.split("\n", -1);
        if (number < 1 || number > lines.length || !lines[number - 1].matches("\\s*import\\s[^;]*;\\s*")) return false;
        lines[number - 1] = "";
        source.text = String.join("\n", lines);
        return true;
    }

    static String message(Diagnostic<?> error) {
        return error.getMessage(Locale.ROOT).lines().limit(2).map(line -> line.trim().replaceAll(" +", " "))
                .collect(Collectors.joining(", "));
    }
}
