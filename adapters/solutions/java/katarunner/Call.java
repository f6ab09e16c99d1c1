package katarunner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The code of a call, compiled as a class whose fields are the variables. */
public abstract class Call {
    /** A type is given by how many of a list's innermost levels are arrays. */
    private static final int ALL_ARRAYS = Integer.MAX_VALUE;

    private static final List<Integer> POSITION = List.of(0);

    private static final Pattern ASSIGNMENT = Pattern.compile("(?sU)([\\w.<>\\[\\], ]+\\s)?(\\w+)\\s*=[^=].*");

    /** The steps set it as early as they can, so that it can be asked for after one has thrown. */
    protected Callable<Object> $answer = () -> null;

    /** For the generated classes. */
    protected Call() {}

    /**
     * Runs the statements before the last.
     *
     * @throws Throwable whatever the solution throws
     */
    protected abstract void $steps() throws Throwable;

    /**
     * Gives the call's class, from the folder that all runners share, where the first one puts it.
     *
     * @throws IllegalArgumentException with the compiler's message
     */
    static Class<?> compiled(List<?> steps, String answer, Map<?, ?> variables, List<Class<?>> classes, Path folder)
            throws IOException, ClassNotFoundException {
        String header = header(steps + answer, classes);
        String home = header.startsWith("package ") ? header.substring(8, header.indexOf(';')) + "." : "";
        String name = "Call$" + UUID.nameUUIDFromBytes((steps + answer + fields(variables)).getBytes(UTF_8));
        name = name.replace("-", "");
        Path file = folder.resolve((home + name).replace('.', '/') + ".class");
        String firstError = null;
        for (String fields : typings(variables)) {
            for (String body : bodies(steps, answer, variables.keySet())) {
                if (Files.exists(file)) return Class.forName(home + name);
                String error = Compiler.publish(header + "public class " + name + " extends katarunner.Call {"
                        + fields + "protected void $steps() throws Throwable {\n" + body + "\n}}", folder);
                if (error == null) return Class.forName(home + name);
                if (firstError == null) firstError = error;
            }
        }
        throw new IllegalArgumentException(firstError);
    }

    /**
     * The ways to declare the variables. Lists are arrays if the code compiles so, or else lists of arrays,
     * or else lists of lists. An empty list may be one of positions, as the obstacles are, or of plain values.
     */
    private static Set<String> typings(Map<?, ?> variables) {
        Set<String> typings = new LinkedHashSet<>();
        for (Object unseen : List.of(POSITION, 0, "")) {
            for (int arrays : new int[] {ALL_ARRAYS, 1, 0}) typings.add(fields(variables, arrays, unseen));
        }
        return typings;
    }

    /** The likeliest declarations. Variables that have the same share one class. */
    static String fields(Map<?, ?> variables) {
        return fields(variables, ALL_ARRAYS, POSITION);
    }

    private static String fields(Map<?, ?> variables, int arrays, Object unseen) {
        StringBuilder fields = new StringBuilder();
        variables.forEach((name, value) -> fields.append("public ").append(typeOf(value, arrays, unseen)).append(' ').append(name).append(';'));
        return fields.toString();
    }

    /** Three ways to run the code: the usual one, one for a void answer, and one for variables that change. */
    private static List<String> bodies(List<?> steps, String answer, Set<?> variables) {
        Set<Object> names = new HashSet<>(variables);
        StringBuilder declarations = new StringBuilder();
        StringBuilder rest = new StringBuilder();
        for (Object step : steps) {
            Matcher assignment = ASSIGNMENT.matcher(step.toString());
            boolean declares = assignment.matches() && (names.add(assignment.group(2)) || assignment.group(1) != null);
            rest.append(declares && assignment.group(1) == null ? "var " : "").append(step).append(";\n");
            if (declares) {
                declarations.append(rest);
                rest.setLength(0);
            }
        }
        return List.of(
                declarations + "$answer = () -> " + answer + ";\n" + rest,
                declarations + "" + rest + answer + ";",
                declarations + "" + rest + "Object $value = " + answer + "; $answer = () -> $value;");
    }

    /** The call is put in the package of the solution's first class that it names and that is not public. */
    private static String header(String code, List<Class<?>> classes) {
        List<String> words = List.of(code.split("(?U)\\W+"));
        List<Class<?>> named = classes.stream().filter(each -> words.contains(each.getSimpleName()))
                .sorted(Comparator.comparing((Class<?> each) -> Modifier.isPublic(each.getModifiers()))
                        .thenComparing(each -> words.indexOf(each.getSimpleName())))
                .collect(Collectors.toList());
        String home = named.isEmpty() ? "" : named.get(0).getPackageName();
        StringBuilder header = new StringBuilder(home.isEmpty() ? "" : "package " + home + ";");
        header.append("import java.util.*; import java.util.stream.*;");
        Set<String> imported = new HashSet<>();
        named.sort(Comparator.comparing(each -> !each.getPackageName().equals(home)));
        for (Class<?> each : named) {
            if (imported.add(each.getSimpleName()) && !each.getPackageName().isEmpty()) {
                header.append("import " + each.getCanonicalName() + ";");
            }
        }
        return header.toString();
    }

    /** An empty list is typed as if it held {@code unseen}. */
    private static String typeOf(Object value, int arrays, Object unseen) {
        if (value instanceof Map) return "Map<String, Object>";
        if (!(value instanceof List)) {
            String type = value == null ? "Object" : value.getClass().getSimpleName();
            return Map.of("Integer", "int", "Long", "long", "Double", "double", "Boolean", "boolean").getOrDefault(type, type);
        }
        Object first = ((List<?>) value).isEmpty() ? unseen : ((List<?>) value).get(0);
        String item = typeOf(first, arrays, unseen);
        if (!item.contains("<") && item.split("\\[", -1).length <= arrays) return item + "[]";
        return "List<" + (first instanceof List || first instanceof Map ? item : first.getClass().getSimpleName()) + ">";
    }

    /** Gives a field the value that JSON had, and gives that value back. */
    Object set(String name, Object value) throws ReflectiveOperationException {
        Field field = getClass().getField(name);
        field.set(this, converted(value, field.getGenericType()));
        return field.get(this);
    }

    private static Object converted(Object value, Type type) {
        if (!(value instanceof List)) return value;
        List<?> items = (List<?>) value;
        if (type instanceof ParameterizedType) {
            Type item = ((ParameterizedType) type).getActualTypeArguments()[0];
            return items.stream().map(each -> converted(each, item)).collect(Collectors.toList());
        }
        Class<?> item = ((Class<?>) type).getComponentType();
        Object array = Array.newInstance(item, items.size());
        for (int index = 0; index < items.size(); index++) Array.set(array, index, converted(items.get(index), item));
        return array;
    }
}
