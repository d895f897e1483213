#include "corpus/manifest.hpp"

#include <fmt/format.h>

#include <limits>

#include "fillsquare/text.hpp"
#include "generate/layout.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/keys.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

constexpr std::uint64_t any_number = std::numeric_limits<std::uint64_t>::max();

Json recipe_json(const Recipe& recipe) {
  Json json = {{"seed", recipe.seed}, {"sizes", Json::array()}};
  for (const Shape shape : recipe.sizes) json["sizes"].push_back(to_json(shape));
  if (!recipe.suite.empty()) json["suite"] = recipe.suite;
  if (has_count(recipe)) json["count"] = recipe.count;
  if (recipe.suite.empty()) json["family"] = recipe.family;
  if (recipe.touches) json["touches"] = {recipe.touches->least, recipe.touches->most};
  for (const Board& board : recipe.included) json["include"].push_back(to_text(board));
  if (recipe.shard.count > 1) json["shard"] = {recipe.shard.index, recipe.shard.count};
  return json;
}

const Json& member(const Json& object, const char* key) {
  if (!object.is_object() || !object.contains(key)) {
    throw BadInput(fmt::format("\"{}\" is missing", key));
  }
  return object[key];
}

std::uint64_t as_number(const Json& value, std::string_view key, std::uint64_t least,
                        std::uint64_t most) {
  if (!value.is_number_unsigned() || value < least || value > most) {
    throw BadInput(fmt::format("\"{}\" needs a whole number from {} to {}", key, least, most));
  }
  return value.get<std::uint64_t>();
}

std::uint64_t number_at(const Json& object, const char* key) {
  return as_number(member(object, key), key, 0, any_number);
}

std::string as_text(const Json& value, std::string_view key) {
  if (!value.is_string()) throw BadInput(fmt::format("\"{}\" needs a string", key));
  return value.get<std::string>();
}

const Json& list_at(const Json& object, const char* key) {
  const Json& list = member(object, key);
  if (!list.is_array()) throw BadInput(fmt::format("\"{}\" needs a list", key));
  return list;
}

/// Reads a list of two numbers, of which the second is at least the first.
std::pair<std::uint64_t, std::uint64_t> pair_at(const Json& object, const char* key,
                                                std::uint64_t least, std::uint64_t most) {
  const Json& list = list_at(object, key);
  if (list.size() != 2) throw BadInput(fmt::format("\"{}\" needs a list of two numbers", key));
  const std::uint64_t first = as_number(list[0], key, least, most);
  return {first, as_number(list[1], key, first, most)};
}

Shape as_shape(const Json& value, std::string_view key) {
  if (!value.is_string()) return static_cast<int>(as_number(value, key, 1, max_size));
  const Sizes sizes = parse_sizes(value.get<std::string>());
  if (sizes.size() > 1) throw BadInput(fmt::format("\"{}\" needs single sizes", key));
  return sizes[0];
}

Recipe recipe_from(const Json& json) {
  Recipe recipe{.seed = number_at(json, "seed"), .sizes = {}};
  for (const Json& size : list_at(json, "sizes")) {
    recipe.sizes.push_back(as_shape(size, "sizes"));
  }
  if (json.contains("suite")) {
    recipe.suite = as_text(json["suite"], "suite");
  } else {
    recipe.family = as_text(member(json, "family"), "family");
  }
  if (has_count(recipe)) recipe.count = number_at(json, "count");
  if (json.contains("touches")) {
    const auto [least, most] = pair_at(json, "touches", 0, max_size * max_size);
    recipe.touches = {static_cast<int>(least), static_cast<int>(most)};
  }
  if (json.contains("include")) {
    for (const Json& board : list_at(json, "include")) {
      recipe.included.push_back(parse_board(as_text(board, "include"), "\"include\""));
    }
  }
  if (json.contains("shard")) {
    const auto [index, count] = pair_at(json, "shard", 1, max_shards);
    recipe.shard = {index, count};
  }
  return recipe;
}

std::vector<Pick> picks_from(const Json& json) {
  std::vector<Pick> picked;
  for (const Json& entry : list_at(json, "picked")) {
    const std::string family = as_text(member(entry, "family"), "family");
    // `append_records` copies this name unescaped into a buffer of fixed length.
    if (family.size() > 16 ||
        family.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != family.npos)
      throw BadInput(R"("family" needs the name of a family)");
    picked.push_back({parse_board(as_text(member(entry, "input"), "input"), "\"picked\""), family});
  }
  return picked;
}

std::vector<Addition> additions_from(const Json& json, const Manifest& manifest) {
  std::vector<Addition> added;
  for (const Json& entry : list_at(json, "added")) {
    const auto text = [&](const char* key) { return as_text(member(entry, key), key); };
    added.push_back({parse_board(text("input"), "\"added\""), printable(text("family")),
                     printable(text("source"))});
  }
  if (added.size() > manifest.total || manifest.recipe.shard.count > 1) {
    throw BadInput(R"("added" needs a whole corpus whose "total" counts its cases)");
  }
  return added;
}

Manifest manifest_from(const Json& json, std::string_view source) {
  const std::uint64_t format = as_number(member(json, "format"), "format", 1, any_number);
  if (format > corpus_format) {
    throw Error(fmt::format(
        "{}: corpus format {} is newer than format {}, the latest that this fillsquare reads; "
        "upgrade fillsquare",
        source, format, corpus_format));
  }
  Manifest manifest{.recipe = recipe_from(member(json, "recipe")),
                    .total = number_at(json, "total"),
                    .first = number_at(json, "first"),
                    .count = number_at(json, "count")};
  const Json& counts = member(json, "counts");
  if (!counts.is_object()) throw BadInput("\"counts\" needs an object");
  for (const auto& entry : counts.items()) {
    manifest.counts_by_size[as_shape(entry.key(), "counts")] =
        as_number(entry.value(), "counts", 0, any_number);
  }
  if (json.contains("dialect")) {
    Keys keys = {json["dialect"], {{"", "\"dialect\""}}};
    const std::string name = printable(as_text(member(keys.values, "name"), "name"));
    keys.values.erase("name");
    manifest.dialect = dialect_from(keys, name.empty() ? "the dialect" : name);
  }
  if (json.contains("picked")) manifest.picked = picks_from(json);
  if (!json.contains("added")) return manifest;
  manifest.added = additions_from(json, manifest);
  // A name has at least 3 digits, and a 64-bit number at most 20.
  manifest.digits = as_number(member(json, "digits"), "digits", 3, 20);
  return manifest;
}

}  // namespace

bool Manifest::holds(std::string_view name) const {
  const std::optional<std::uint64_t> number = parse_decimal(name);
  return number && *number >= first && *number - first < count && name == name_of(*number);
}

std::string Manifest::name_of(std::uint64_t number) const {
  const std::string name = case_name(number, generated());
  return std::string(digits - std::min(digits, name.size()), '0') + name;
}

void Manifest::add(Addition addition) {
  if (added.size() >= max_added)
    throw BadInput(fmt::format("a corpus holds at most {} added cases", max_added));
  ++total;
  ++count;
  ++counts_by_size[addition.board.shape()];
  added.push_back(std::move(addition));
}

std::string to_json(const Manifest& manifest) {
  Json counts = Json::object();
  for (const auto& [size, count] : manifest.counts_by_size) counts[to_string(size)] = count;
  Json json = {{"format", corpus_format}, {"recipe", recipe_json(manifest.recipe)},
               {"total", manifest.total}, {"first", manifest.first},
               {"count", manifest.count}, {"counts", counts}};
  if (!manifest.dialect.is_own()) {
    json["dialect"] = {{"name", manifest.dialect.name}};
    json["dialect"].update(Json::parse(manifest.dialect.keys));
  }
  for (const auto& [board, family] : manifest.picked)
    json["picked"].push_back({{"family", family}, {"input", to_text(board)}});
  if (!manifest.added.empty()) json["digits"] = manifest.name_of(1).size();
  for (const auto& [board, family, source] : manifest.added) {
    json["added"].push_back({{"source", source}, {"family", family}, {"input", to_text(board)}});
  }
  std::string text = json.dump(2) + "\n";
  if (text.size() > max_manifest_bytes)
    throw BadInput(fmt::format("{} would be {}", manifest_name, too_large(max_manifest_bytes)));
  return text;
}

Manifest read_manifest(const std::filesystem::path& path) {
  return parse_manifest(read_file(path, max_manifest_bytes), shown(path));
}

Manifest parse_manifest(std::string_view json, std::string_view source) {
  // A real manifest is a few levels deep. Copying a very deep value could overflow the stack.
  const auto refuse_depth = [](int depth, Json::parse_event_t, Json&) {
    if (depth > 16) throw BadInput("it is nested too deeply to be a manifest");
    return true;
  };
  try {
    return manifest_from(Json::parse(json, refuse_depth), source);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", source, error.what()));
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();  // "[json.exception.parse_error.101] parse error"
    throw BadInput(fmt::format("{}: not valid JSON: {}", source,
                               printable(what.substr(what.find(' ') + 1, 200))));
  }
}

}  // namespace fillsquare
