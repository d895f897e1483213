#include "process/build.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "external/regex.hpp"
#include "process/diagnostics.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// The environment variables, such as CPATH, that tell a compiler outside the sandbox where to look
/// for files. They can change a build, so they are part of its recipe.
std::string search_variables() {
  std::set<std::string_view> found;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string_view variable = *each;
    if (variable.substr(0, variable.find('=')).ends_with("PATH")) found.insert(variable);
  }
  return fmt::to_string(fmt::join(found, "\n"));
}

/// The compiler's output `text`, with the source called as the user knows it.
std::string with_users_names(const std::string& text, const Source& source,
                             const SourceLayout& layout) {
  const std::string& file = layout.compiled[0];
  if (source.reaches_up) {
    return replaced(text, fs::path(file).remove_filename().native(),
                    fs::path(source.name).remove_filename().native());
  }
  // A source without modules is compiled under a plain name, such as main.cpp.
  const bool has_modules = layout.texts.size() > source.language->files.size() + 1;
  return has_modules ? text : replaced(text, file, source.name);
}

/// A line for each file that the compiler missed because we did not give it that file. An include
/// that `errors` do not mention may be under an #ifdef, and is no cause of them.
std::string notes_on_left_out(const Source& source, std::string_view errors) {
  std::string notes;
  for (const auto& [path, sentence] : source.left_out) {
    if (errors.find(path + ": ") != errors.npos) notes += fmt::format("note: {}\n", sentence);
  }
  return notes;
}

/// Whether the source must be run as a part of the package that it lies in.
bool starts_package(const Source& source) {
  return source.beside && !source.choices[0].empty() &&
         Matches(source.language->in_package, source.path + '\n' + source.text).next();
}

/// Why a source that does not compile may be right all the same; empty if nothing says so.
std::string newer_toolchain_needed(const Source& source, const Build& build) {
  const Language& language = *source.language;
  if (!Matches(language.too_new, source.text + '\n' + build.errors).next()) return "";
  return fmt::format("needs a newer compiler than this {}: {}", printable(language.compile[0]),
                     build.first_error());
}

}  // namespace

std::string Build::first_error() const {
  const std::size_t start = first_error_in(errors);
  return printable(
      errors.substr(start, std::min<std::size_t>(errors.find('\n', start) - start, 200)));
}

/// The compilation of one source with one choice of modules.
struct Builder::Job {
  const Source* source;
  SourceLayout layout;
  /// Everything that decides the result: the tools, the command and the texts. It is the cache's
  /// key.
  std::string recipe = {};
  /// The job's folder in the cache, once it is built.
  fs::path entry = {};
  /// The folder in which it is being compiled.
  std::unique_ptr<TemporaryFolder> draft = {};
  /// When the draft was handed to the compiler, on the clock of the file system.
  std::int64_t start = 0;
  std::string errors = {};

  /// `command` with its placeholders, such as {file}, filled in for a build in `folder`.
  [[nodiscard]] Words words(const Words& command, const fs::path& folder, const Limits& limits,
                            const Words& package_flags = {}) const {
    // A JVM or Node needs about 64 MiB besides its heap. The stack leaves a quarter of the limit to
    // the runtime, and 1 GiB is the largest that a JVM accepts.
    const std::uint64_t heap = std::max(limits.memory_mib, std::uint64_t{128}) - 64;
    const std::uint64_t stack = std::clamp<std::uint64_t>(limits.memory_mib * 3 / 4, 1, 1024);
    // A compiler would take a name that starts with -, + or @ for a flag or for a file of flags.
    Words files = layout.compiled;
    for (std::string& file : files) file.insert(0, file.find_first_of("-+@") == 0 ? "./" : "");
    std::set<std::string> folders;
    for (const auto& [path, text] : layout.texts)
      folders.insert(fs::path("./" + path).parent_path());
    const bool is_java = source->language->java_names;
    return expanded(command, {{"file", {files[0]}},
                              {"stem", {fs::path(files[0]).replace_extension()}},
                              {"files", files},
                              {"folders", Words(folders.begin(), folders.end())},
                              {"folder", {folder}},
                              {"package_flags", package_flags},
                              {"main", {is_java ? java_names(source->text).main_class : ""}},
                              {"heap", {std::to_string(heap)}},
                              {"stack", {std::to_string(stack)}},
                              {"stack_kib", {std::to_string(stack << 10)}}});
  }

  /// The compiled program in the draft. Empty if the language runs through a tool, such as java.
  [[nodiscard]] fs::path executable() const {
    const Words& run = source->language->run;
    return run[0].starts_with("{folder}") ? words(run, draft->path() / "build", {})[0] : "";
  }

  /// The compiler's errors, or empty if `run` compiled the source.
  [[nodiscard]] std::string failure(const Run& run) const {
    if (!run.succeeded()) return errors_of(run);
    if (executable().empty() || fs::exists(executable())) return "";
    return layout.compiled[0] + ": error: it compiles, but not to a program\n";
  }
};

Builder::Builder(ProcessPool& pool, Confinement confinement)
    : pool_(pool), confinement_(std::move(confinement)) {
  confinement_.hidden.push_back(cache_.path());
}

Builder::Job Builder::job_for(const Source& source, std::size_t choice) {
  const Language& language = *source.language;
  if (!toolchains_.contains(&language)) toolchains_[&language] = find_toolchain(language, pool_);
  Job job = {&source, layout_of(source, choice)};
  job.layout.texts.insert(language.files.begin(), language.files.end());
  job.recipe = toolchains_[&language].identity;
  for (const Words& words : {language.compile, language.environment, language.compile_environment,
                             job.layout.compiled, Words{language.run[0], language.warnings}}) {
    job.recipe += shell_line(words) + '\n';
  }
  job.recipe += confinement_.sandboxed ? "sandboxed" : search_variables();
  for (const auto& [path, text] : job.layout.texts)
    job.recipe += fmt::format("\n{} {}\n{}", shell_word(path), text.size(), text);
  return job;
}

void Builder::write_draft(Job& job) const {
  job.draft = std::make_unique<TemporaryFolder>(cache_.path());
  const fs::path folder = job.draft->path() / "build";
  for (const auto& [path, text] : job.layout.texts) write_file(folder / path, text);
  job.start = time_of_change(folder);
}

Task Builder::compile_task(Job& job) {
  const Language& language = *job.source->language;
  const Toolchain& toolchain = toolchains_.at(&language);
  write_draft(job);
  Program compiler =
      confined_program(job.words(language.compile, job.draft->path() / "build", compile_limits),
                       toolchain, {}, confinement_);
  compiler.limits = compile_limits;
  compiler.work_folder = WorkFolder::given;
  compiler.folder = job.draft->path() / "build";
  compiler.merges_errors = true;
  compiler.environment.emplace_back("LC_ALL=C.UTF-8");
  for (std::string& each : expanded(language.compile_environment, {{"prefix", {toolchain.prefix}}}))
    compiler.environment.push_back(std::move(each));
  return {std::make_shared<Program>(std::move(compiler))};
}

const std::string& Builder::trouble_with_trivial(const Language& language) {
  const auto [known, is_new] = trivial_trouble_.try_emplace(&language);
  std::string& trouble = known->second;
  if (!is_new || !language.trivial) return trouble;
  const Source trivial = {"", *language.trivial, &language};
  Job job = job_for(trivial, 0);
  const std::string errors = job.failure(pool_.run_one(compile_task(job)));
  if (errors.empty()) return trouble;
  const std::string compiler = printable(language.compile[0]);
  const std::string needed =
      language.least_version.empty()
          ? fmt::format("{}, which does not compile even an empty program", compiler)
          : fmt::format(
                "{} {} or later, and this one is too old or broken: it does not compile "
                "even a trivial program",
                compiler, printable(language.least_version));
  trouble = fmt::format("needs {}{}: {}", needed, confinement_.sandboxed ? " in the sandbox" : "",
                        printable(errors.substr(0, 300)));
  return trouble;
}

void Builder::store(Job& job) {
  std::error_code error;
  fs::remove_all(job.draft->path() / "build/.cache", error);
  // The sandbox ignores chmod, so the linker could not make its output executable.
  fs::permissions(job.executable(), fs::perms::owner_all, error);
  job.entry = cache_.store(std::move(job.draft), job.recipe, job.start, confinement_.sandboxed);
}

void Builder::compile(std::span<Job* const> jobs, const Progress& progress) {
  std::size_t started = 0;
  std::size_t done = 0;
  const auto next = [&] {
    return started < jobs.size() ? std::optional(compile_task(*jobs[started++])) : std::nullopt;
  };
  pool_.run_all(next, [&](const Run& run) {
    Job& job = *jobs[done++];
    if (progress) progress(done, jobs.size());
    job.errors = job.failure(run);
    if (job.errors.empty()) {
      write_file(job.draft->path() / "warnings", warnings_in(*job.source->language, run.output));
      store(job);
      return true;
    }
    if (const auto cause = machine_trouble(run, job.recipe)) {
      throw Error(fmt::format("cannot compile {} in {}: {}; mend that, and run this again",
                              job.source->name, shown(cache_.path()), *cause));
    }
    job.draft.reset();
    return true;
  });
}

Build Builder::result_of(const Job& job, const Source& source, std::size_t choice) {
  const Toolchain& toolchain = toolchains_.at(source.language);
  if (!toolchain.trouble.empty()) return {.trouble = source.name + " " + toolchain.trouble};
  const auto renamed = [&](const std::string& text) {
    return with_users_names(text, source, job.layout);
  };
  if (!job.errors.empty())
    return {.errors = renamed(job.errors) + notes_on_left_out(source, job.errors)};
  const Language& language = *source.language;
  const PlacedBuild placed =
      run_folders_.place(source, job.entry / "build", layout_of(source, choice).top);
  const Words command = job.words(language.run, placed.folder, confinement_.limits,
                                  starts_package(source) ? language.package_flags : Words());
  Program program = confined_program(command, toolchain, placed.readable, confinement_);
  program.from_source = true;
  program.linked = placed.linked;
  program.build_folder = placed.folder;
  const fs::path warnings = job.entry / "warnings";
  return {.program = std::make_shared<Program>(std::move(program)),
          .warnings = fs::exists(warnings) ? renamed(read_file(warnings)) : ""};
}

// Failed builds are not cached, so a source that needs its second choice would fail its first again
// in every run. The second is in the cache only if the first once failed, so start there.
std::size_t Builder::first_choice(const Source& source) {
  const bool has_more =
      source.choices.size() > 1 && source.choices[1].size() > source.choices[0].size();
  return has_more && !fs::exists(cache_.entry_for(job_for(source, 0).recipe)) &&
                 fs::exists(cache_.entry_for(job_for(source, 1).recipe))
             ? 1
             : 0;
}

void Builder::build_choices(std::span<const Source* const> sources,
                            std::span<const std::size_t> places, std::span<Build> builds,
                            const Progress& progress) {
  // Sources with equal recipes share one job.
  std::map<std::string, Job> by_recipe;
  std::vector<const Job*> jobs;
  std::vector<Job*> missing;
  for (const std::size_t place : places) {
    const Language& language = *sources[place]->language;
    Job wanted = job_for(*sources[place], builds[place].choice);
    const auto [found, is_new] = by_recipe.try_emplace(wanted.recipe);
    Job& job = found->second;
    jobs.push_back(&job);
    if (!is_new) continue;
    job = std::move(wanted);
    job.entry = cache_.entry_for(job.recipe);
    // Touching the entry marks it as used, and fails if it is not in the cache.
    std::error_code absent;
    fs::last_write_time(job.entry, fs::file_time_type::clock::now(), absent);
    if (!absent || !toolchains_.at(&language).trouble.empty()) continue;
    if (builds[place].choice == 0) ++compiled_;
    if (language.compile.empty()) {
      write_draft(job);
      store(job);
    } else {
      missing.push_back(&job);
    }
  }
  if (!missing.empty()) cache_.forget_unused();
  compile(missing, progress);
  for (auto job = jobs.begin(); const std::size_t place : places) {
    const std::size_t choice = builds[place].choice;
    Build build = result_of(**job++, *sources[place], choice);
    // The last choice has no modules, so its errors would only say that they are missing. The
    // errors of the earlier choice are more useful.
    const bool had_modules = choice > 0 && !sources[place]->choices[choice - 1].empty();
    if (!build.errors.empty() && had_modules && !builds[place].errors.empty())
      build.errors = builds[place].errors;
    build.choice = choice;
    builds[place] = std::move(build);
  }
}

std::vector<Build> Builder::build(std::span<const Source* const> sources,
                                  const Progress& progress) {
  std::vector<Build> builds;
  std::vector<std::size_t> open;
  for (const Source* const source : sources) {
    open.push_back(builds.size());
    builds.push_back({.choice = first_choice(*source)});
  }
  while (!open.empty()) {
    build_choices(sources, open, builds, progress);
    std::erase_if(open, [&](std::size_t place) {
      return builds[place].errors.empty() ||
             builds[place].choice + 1 == sources[place]->choices.size();
    });
    for (const std::size_t place : open) ++builds[place].choice;
  }
  // Errors are the source's own only if the toolchain works. A source that did compile is judged
  // even with a toolchain that is too old for others.
  for (std::size_t place = 0; place < builds.size(); ++place) {
    if (builds[place].errors.empty()) continue;
    std::string trouble = trouble_with_trivial(*sources[place]->language);
    if (trouble.empty()) trouble = newer_toolchain_needed(*sources[place], builds[place]);
    if (!trouble.empty()) builds[place] = {.trouble = sources[place]->name + " " + trouble};
  }
  return builds;
}

}  // namespace fillsquare
