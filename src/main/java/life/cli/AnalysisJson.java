package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import life.analysis.Census;
import life.analysis.growth.Emission;
import life.analysis.growth.GrowingObject;
import life.analysis.objects.Cycle;

/** The JSON arrays that {@code identify} and {@code census} share. */
final class AnalysisJson {

    private AnalysisJson() {}

    static void writeObjects(List<Census.ObjectCount> entries, JsonWriter json) throws IOException {
        json.beginArray();
        for (Census.ObjectCount entry : entries) {
            json.beginObject();
            json.name("apgcode").value(entry.classification().apgcode());
            json.name("name").value(entry.classification().name());
            json.name("count").value(entry.count());
            json.endObject();
        }
        json.endArray();
    }

    /** Writes the field {@code growth}, unless nothing grows. */
    static void writeGrowth(List<GrowingObject> objects, JsonWriter json) throws IOException {
        if (objects.isEmpty()) {
            return;
        }
        json.name("growth").beginArray();
        for (GrowingObject object : objects) {
            Optional<Cycle> cycle = object.emission().map(Emission::cycle);
            json.beginObject();
            json.name("apgcode").value(object.apgcode());
            json.name("name").value(object.name());
            json.name("type").value(object.type().label());
            json.name("period").value(cycle.map(Cycle::period).orElse(null));
            json.name("dx").value(cycle.map(Cycle::dx).orElse(null));
            json.name("dy").value(cycle.map(Cycle::dy).orElse(null));
            writeObjects(object.emission().map(Emission::objects).orElse(List.of()), json.name("emits"));
            json.endObject();
        }
        json.endArray();
    }
}
