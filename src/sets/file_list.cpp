#include "sets/file_list.hpp"

#include <algorithm>
#include <cstring>
#include <map>

namespace fillsquare {
namespace {

/// The layout of a problem package. In a folder that holds the file `marker`, the judge takes tests
/// only from folders whose paths start with one of `test_folders`.
struct PackageLayout {
  std::string_view marker;
  std::vector<std::string_view> test_folders;
};

std::span<const PackageLayout> package_layouts() {
  static const std::vector<PackageLayout> layouts = {
      {"problem.yaml", {"data/sample", "data/secret", "testdata"}},  // Kattis, ICPC; Hydro
      {"domjudge-problem.ini", {"data/sample", "data/secret"}},
      {"problem.xml", {"tests", "pretests"}},  // Polygon
      {"task.yaml", {"input", "output"}},      // CMS
      {"problem.json", {"tests"}},             // TPS
  };
  return layouts;
}

class Walk {
 public:
  struct Folder {
    /// Empty for the top folder. Any other path ends in a slash.
    std::string path;
    Role otherwise;
    /// Within a problem package: the only folders below this one that hold tests.
    std::vector<std::string_view> only = {};
  };

  FileList& list;
  Store& store;
  const FileList::Visit& visit;

  /// Visits the files of `folders` as if they were in one folder, and then descends into their
  /// subfolders.
  void descend(const std::string& prefix, std::vector<Folder> folders) {
    std::vector<ListedFile> files;
    std::map<std::string, std::vector<Folder>, decltype(&naturally_before)> below(naturally_before);
    for (std::size_t i = 0; i < folders.size(); ++i) {
      Folder folder = folders[i];
      const std::vector<std::string> names = scan(folder, files);
      const bool twins = std::ranges::count(names, Role::input, role_of_folder) > 0 &&
                         std::ranges::count(names, Role::answer, role_of_folder) > 0;
      for (const std::string& name : names) {
        const std::string path = folder.path + name + '/';
        if (twins && role_of_folder(name) != Role::none) {
          folders.push_back({path, role_of_folder(name)});
        } else if (!twins || name != "att") {  // CMS's attachments.
          below[name].push_back({path, folder.otherwise, within(folder, name)});
        }
      }
    }
    std::ranges::sort(files, by_stem);
    visit(prefix, files);
    std::vector<ListedFile>().swap(files);
    for (auto& [name, parts] : below) descend(prefix + name + '/', std::move(parts));
  }

 private:
  static bool by_stem(const ListedFile& a, const ListedFile& b) {
    if (a.number != b.number) return a.number < b.number;
    if (a.stem() != b.stem()) return naturally_before(a.stem(), b.stem());
    return std::strcmp(a.path, b.path) < 0;
  }

  /// Adds the files of one folder to `files`, and returns the sorted names of its subfolders.
  std::vector<std::string> scan(Folder& folder, std::vector<ListedFile>& files) {
    const std::size_t before = files.size();
    std::vector<std::string> names;
    std::string path;
    store.list(folder.path, [&](std::string_view name, bool is_folder) {
      if (is_folder) return void(names.emplace_back(name));
      const auto [role, stem, unsure] = meaning_of_file(name, folder.otherwise);
      path.assign(folder.path).append(name);
      // If the stem is not a substring of the path, it is stored after the path's NUL.
      if (path.find(stem) == std::string::npos) path.append(1, '\0').append(stem);
      files.push_back({list.keep(path).data(), leading_number(stem),
                       static_cast<std::uint16_t>(path.rfind(stem)),
                       static_cast<std::uint16_t>(stem.size()), role, unsure});
    });
    if (folder.only.empty()) note_package(folder, std::span(files).subspan(before));
    if (!folder.only.empty()) {
      files.resize(before);
      std::erase_if(names, [&](const std::string& name) {
        const auto starts = [&](std::string_view wanted) { return name.starts_with(wanted); };
        return std::ranges::none_of(folder.only, starts) && within(folder, name).empty();
      });
    }
    std::ranges::sort(names);
    return names;
  }

  /// Sets `folder.only` if the folder is a problem package: its `files` include a marker, and no
  /// two of them form a case.
  void note_package(Folder& folder, std::span<ListedFile> files) {
    std::vector<std::string_view> found;
    for (const auto& [marker, test_folders] : package_layouts()) {
      const auto is_marker = [name = marker](const ListedFile& file) {
        return file.stem() == name;
      };
      if (std::ranges::none_of(files, is_marker)) continue;
      for (const std::string_view name : test_folders) {
        if (std::ranges::count(found, name) > 0) continue;
        if (store.has_folder(folder.path + std::string(name))) found.push_back(name);
      }
    }
    if (found.empty()) return;
    std::ranges::sort(files, by_stem);
    const auto are_a_case = [](const ListedFile& a, const ListedFile& b) {
      return a.stem() == b.stem() && !a.stem().empty() && a.role != b.role;
    };
    if (std::ranges::adjacent_find(files, are_a_case) != files.end()) return;
    for (const auto name : found) list.test_folders.push_back(folder.path + std::string(name));
    folder.only = found;
  }

  /// The paths of `folder.only` that lead through the subfolder `name`, relative to that subfolder.
  static std::vector<std::string_view> within(const Folder& folder, const std::string& name) {
    std::vector<std::string_view> rest;
    for (const std::string_view path : folder.only) {
      if (path.starts_with(name + '/')) rest.push_back(path.substr(name.size() + 1));
    }
    return rest;
  }
};

}  // namespace

void FileList::walk(Store& store, const std::string& top, Role otherwise, const Visit& visit) {
  store.forget_listed();
  Walk{*this, store, visit}.descend("", {{top, otherwise}});
}

std::string_view FileList::keep(std::string_view text) {
  char* const copy = static_cast<char*>(names_.allocate(text.size() + 1, 1));
  copy[text.copy(copy, text.size())] = '\0';
  return {copy, text.size()};
}

}  // namespace fillsquare
