package life.benchmark;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * One whole process: its wall time, and its last line of output. GNU time reports the processor time of it and its
 * children, and the peak resident memory of the largest of them.
 */
record TimedRun(double seconds, double cpuSeconds, double megabytes, String lastLine) {

    /** Runs a command to its end. A failure throws, with the command's error output. */
    static TimedRun of(List<String> command, String jvmFlags) throws IOException, InterruptedException {
        return within(Double.POSITIVE_INFINITY, command, jvmFlags).orElseThrow();
    }

    /** Runs a command, and gives nothing if it had to be stopped after so many seconds. */
    static Optional<TimedRun> within(double limit, List<String> command, String jvmFlags)
            throws IOException, InterruptedException {
        Path output = Files.createTempFile("life-benchmark", ".out");
        Path errors = Files.createTempFile("life-benchmark", ".err");
        try {
            List<String> timed = new ArrayList<>(List.of("time", "-f", "%U %S %M"));
            timed.addAll(command);
            ProcessBuilder builder =
                    new ProcessBuilder(timed).redirectOutput(output.toFile()).redirectError(errors.toFile());
            if (!jvmFlags.isEmpty()) {
                builder.environment().put("JAVA_TOOL_OPTIONS", jvmFlags);
            }
            long start = System.nanoTime();
            Process process = builder.start();
            if (!process.waitFor((long) (limit * 1e9), TimeUnit.NANOSECONDS)) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.waitFor();
                return Optional.empty();
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            if (process.exitValue() != 0) {
                throw new IOException(String.join(" ", command) + " failed: " + Files.readString(errors));
            }
            double[] usage = Pattern.compile(" ")
                    .splitAsStream(lastLine(errors))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            return Optional.of(new TimedRun(seconds, usage[0] + usage[1], usage[2] / 1024, lastLine(output)));
        } finally {
            Files.delete(output);
            Files.delete(errors);
        }
    }

    /** A program, its flags, which are separated by spaces unless they are in single quotes, and any files. */
    static List<String> command(String program, String flags, Path... files) {
        List<String> command = new ArrayList<>(List.of(program));
        Pattern.compile("'[^']*'|\\S+")
                .matcher(flags)
                .results()
                .forEach(flag -> command.add(flag.group().replace("'", "")));
        for (Path file : files) {
            command.add(file.toString());
        }
        return command;
    }

    /** The population in {@code bgolly}'s last line, which reads like {@code 1,024: 5,489}. */
    String gollyPopulation() {
        return lastLine.substring(lastLine.indexOf(':') + 1).replaceAll("\\D", "");
    }

    /** Fails unless this run of Life ended at a population. As in Golly, that counts the cells in every state. */
    TimedRun requirePopulation(String population) {
        boolean hasStates = lastLine.contains("\"states\":");
        BigInteger cells = Pattern.compile(hasStates ? "\"\\d+\":(\\d+)" : "\"population\":(\\d+)")
                .matcher(lastLine)
                .results()
                .map(count -> new BigInteger(count.group(1)))
                .reduce(BigInteger.ZERO, BigInteger::add);
        if (!cells.toString().equals(population)) {
            throw new IllegalStateException("the population should be " + population + " in " + lastLine);
        }
        return this;
    }

    private static String lastLine(Path file) throws IOException {
        return Files.readString(file).lines().reduce("", (earlier, later) -> later);
    }
}
