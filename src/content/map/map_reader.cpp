// A map's file, size and layers.
#include "content/map/map_reader.hpp"

#include "base/strings.hpp"
#include "content/grid/flipped_code.hpp"
#include "content/json/json_reader.hpp"
#include "content/map/cells.hpp"
#include "content/map/tmx.hpp"

#include <fmt/core.h>

namespace tama {
namespace {

MapLayer::Kind kind_of_layer(const Data& layer) {
    return static_cast<MapLayer::Kind>(
        layer["type"].choice({"tilelayer", "objectgroup", "imagelayer", "group"}));
}

void find_tile_layers(const Data& holder, std::vector<const Data*>& found) {
    for (const Data& layer : holder.items("layers")) {
        if (kind_of_layer(layer) == MapLayer::Kind::tiles) found.push_back(&layer);
        if (kind_of_layer(layer) == MapLayer::Kind::group) find_tile_layers(layer, found);
    }
}

Vec2i size_in_cells(const Data& source) {
    return {source["width"].integer(0, map_limits::side),
            source["height"].integer(0, map_limits::side)};
}

} // namespace

Data MapReader::parse(File file, std::string_view wanted) {
    const std::string_view start = trimmed(without_bom(file.bytes));
    // UTF-16, whose second byte is 0 or part of its mark, is for the XML parser to read.
    const bool is_xml = start.starts_with('<') || start.substr(0, 4).find('\0') != start.npos;
    if (!is_xml && !start.starts_with('{')) {
        throw Error({std::string{file.name}, 1},
                    fmt::format("this is not a {} from Tiled, in XML or JSON", wanted));
    }
    Data root = is_xml ? parse_tmx(file) : parse_tiled_json(file);
    std::string type{wanted};
    root.read("type", type);
    if (type != wanted) root.fail(fmt::format("this is a {:.40}, not a {}", type, wanted));
    return root;
}

Data MapReader::parse_named(const Data& reference, const Referrer& file, std::string_view wanted) {
    return parse(as_named_by(reference, [&] { return content_.file(file.name()); }), wanted);
}

MapData MapReader::read(std::string_view name, std::string_view project) && {
    if (!project.empty())
        properties_.use_project(parse_tiled_json(content_.file(project)), {content_, project});
    const Referrer file{content_, name};
    const Data root = parse(content_.file(name), "map");
    if (const Data& orientation = root["orientation"]; orientation.text() != "orthogonal") {
        orientation.fail(
            fmt::format("this map is {:.40}; only orthogonal maps load", orientation.text()));
    }
    map_.file = root.place().file;
    map_.tile_size = {root["tilewidth"].integer(1, map_limits::tile_side),
                      root["tileheight"].integer(1, map_limits::tile_side)};
    measure(root);
    // The editor adds this origin to the view's centre.
    map_.parallax_center = map_.origin - pair_in(root, "parallaxoriginx", "parallaxoriginy");
    const std::size_t order =
        choice_in(root, "renderorder", {"right-down", "right-up", "left-down", "left-up"});
    map_.upward = order % 2 == 1;
    map_.leftward = order >= 2;
    root.read("backgroundcolor", map_.background);
    map_.type = PropertyReader::class_of(root);
    map_.properties = properties_.with_defaults(properties_.read(root, file), map_.type);

    for (const Data& entry : root.items("tilesets"))
        add_tileset(entry, file, entry["firstgid"].integer(1, map_limits::code));
    MapLayer all;
    read_layers(root, file, all);
    map_.layers = std::move(all.layers);
    return std::move(map_);
}

std::vector<MapReader::Chunk> MapReader::chunks_of(const Data& layer) const {
    std::vector<Chunk> chunks;
    const auto add = [&](const Data& source) {
        Chunk chunk{&source["data"], {}, size_in_cells(source)};
        source.read("x", chunk.corner.x, -100'000'000, 100'000'000);
        source.read("y", chunk.corner.y, -100'000'000, 100'000'000);
        if (chunk.size.x > 0 && chunk.size.y > 0) chunks.push_back(chunk);
    };
    for (const Data& chunk : layer.items("chunks")) add(chunk);
    // An empty layer of an infinite map has no chunks, and in XML no text in their place.
    const Data* whole = layer.find("data");
    const bool blank =
        !whole || (whole->kind() == Data::Kind::text && trimmed(whole->text()).empty());
    if (chunks.empty() && !(infinite_ && blank)) add(layer);
    return chunks;
}

/// Finds the cells that the layers cover, and refuses too many before any is unpacked.
void MapReader::measure(const Data& root) {
    root.read("infinite", infinite_);
    std::vector<const Data*> layers;
    find_tile_layers(root, layers);
    Vec2i low;
    Vec2i high = size_in_cells(root);
    bool placed = !infinite_;
    std::int64_t saved = 0;
    for (const Data* layer : layers) {
        for (const auto& [data, corner, size] : chunks_of(*layer)) {
            const Vec2i end = corner + size;
            low = placed ? Vec2i{min(low.x, corner.x), min(low.y, corner.y)} : corner;
            high = placed ? Vec2i{max(high.x, end.x), max(high.y, end.y)} : end;
            placed = true;
            saved += std::int64_t{size.x} * size.y;
        }
    }
    const Vec2i size = high - low;
    if (max(size.x, size.y) > map_limits::side || saved > map_limits::cells ||
        std::int64_t{size.x} * size.y * max(std::ssize(layers), 1) > map_limits::cells) {
        root.fail(fmt::format("the map has {} tile layers of {} by {} cells; the limits are 16,384 "
                              "a side, and 33,554,432 cells in all",
                              layers.size(), size.x, size.y));
    }
    first_cell_ = low;
    map_.size = size;
    map_.origin = {static_cast<float>(-std::int64_t{low.x} * map_.tile_size.x),
                   static_cast<float>(-std::int64_t{low.y} * map_.tile_size.y)};
}

void MapReader::read_layers(const Data& holder, const Referrer& file, MapLayer& group) {
    for (const Data& source : holder.items("layers")) {
        MapLayer layer{.kind = kind_of_layer(source), .type = PropertyReader::class_of(source)};
        source.read("name", layer.name);
        source.read("visible", layer.visible);
        source.read("tintcolor", layer.tint);
        float opacity = 1;
        source.read("opacity", opacity, 0, 1);
        layer.tint = both_tints(layer.tint.faded(opacity), group.tint);
        layer.additive = choice_in(source, "mode", {"normal", "add"}) == 1;
        layer.offset = group.offset + pair_in(source, "offsetx", "offsety");
        const Vec2 parallax = pair_in(source, "parallaxx", "parallaxy", {1, 1});
        layer.parallax = {parallax.x * group.parallax.x, parallax.y * group.parallax.y};
        layer.properties = properties_.with_defaults(properties_.read(source, file), layer.type);

        switch (layer.kind) {
        case MapLayer::Kind::tiles: read_tile_layer(source, layer); break;
        case MapLayer::Kind::objects: read_object_layer(source, file, layer); break;
        case MapLayer::Kind::group: read_layers(source, file, layer); break;
        case MapLayer::Kind::image:
            layer.image = read_image(source, file, false);
            layer.offset += map_.origin + pair_in(source, "x", "y");
            source.read("repeatx", layer.repeat_x);
            source.read("repeaty", layer.repeat_y);
            break;
        }
        group.layers.push_back(std::move(layer));
    }
}

void MapReader::read_tile_layer(const Data& source, MapLayer& layer) {
    Grid& grid = layer.grid;
    grid = {map_.size.x, map_.size.y, std::vector<int>(map_.size.x * map_.size.y),
            source.place().line};
    const CellEncoding encoding{source};
    for (const auto& [data, corner, size] : chunks_of(source)) {
        const auto words = read_cells(encoding, *data, size.x * size.y);
        const Vec2i start = corner - first_cell_;
        int checked = 0;
        std::size_t index = 0;
        for (int row = start.y; row < start.y + size.y; ++row) {
            for (int column = start.x; column < start.x + size.x; ++column, ++index) {
                const auto cell = FlippedCode::of(words[index]);
                if (cell.code == 0) continue;
                if (cell.code != checked) {
                    const TileLook* look = map_.look(cell.code);
                    if (!look) refuse_code(cell.code, place_of_cell(*data, index));
                    layer.extents.overhang = max(layer.extents.overhang, look->overhang);
                    checked = cell.code;
                }
                cell.put(grid, row * grid.columns + column);
            }
        }
    }
}

void MapReader::refuse_code(int code, const Place& place) const {
    throw Error(place, fmt::format("no tileset has a tile {}", code));
}

} // namespace tama
