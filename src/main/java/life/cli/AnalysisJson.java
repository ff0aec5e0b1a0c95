package life.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import life.analysis.Census;
import life.analysis.GrowingObject;
import life.analysis.GrowingObject.Emission;
import life.analysis.Growth;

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

    /** Writes the fields {@code growthCheckedTo} and {@code growth}. */
    static void writeGrowth(Growth growth, JsonWriter json) throws IOException {
        json.name("growthCheckedTo").value(growth.checkedTo());
        json.name("growth").beginArray();
        for (GrowingObject object : growth.objects()) {
            Optional<Emission> emission = object.emission();
            json.beginObject();
            json.name("apgcode").value(object.apgcode());
            json.name("name").value(object.name());
            json.name("type").value(object.type().label());
            json.name("period").value(emission.map(Emission::period).orElse(null));
            json.name("dx").value(emission.map(Emission::dx).orElse(null));
            json.name("dy").value(emission.map(Emission::dy).orElse(null));
            writeObjects(emission.map(Emission::objects).map(Census::entries).orElse(List.of()), json.name("emits"));
            json.endObject();
        }
        json.endArray();
    }
}
