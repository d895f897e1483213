// Who gets a row. That follows from the names in a download, and never from running a program.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grade/submissions.hpp"

namespace fillsquare {

/// What the teacher has said about a download.
struct ClassRules {
  std::optional<Site> site = {};
  /// The folder that holds the submissions; empty, or with a final slash.
  std::optional<std::string> folder = {};
  /// The names of the students on Canvas, by their ids, as far as they are known.
  std::map<std::string, std::string> canvas_users = {};
};

/// Why the names of a download can be read in two ways.
struct Doubt {
  enum class Kind {
    /// `folder` may be the class or one student.
    folder,
    /// They may be those of `site`, or the teacher's own.
    site,
    /// One of Canvas's has two numbers that may be the student's id.
    id,
  };

  Kind kind;
  /// Both readings, as one printable line.
  std::string text;
  std::string folder = {};
  Site site = Site::none;
};

struct Class {
  /// In the natural order of their names. Empty if there is a doubt.
  std::vector<Submission> submissions = {};
  Site site = Site::none;
  /// The folder that holds the submissions; empty, or with a final slash.
  std::string folder = {};
  /// What lies in or beside that folder and is nobody's.
  std::vector<std::string> left_out = {};
  std::optional<Doubt> doubt = {};
};

/// The entries of a folder that names an expected verdict are submissions too.
[[nodiscard]] Class read_class(const std::shared_ptr<Store>& store, const SourceRules& rules,
                               const ClassRules& said = {});

/// For a job that gives no marks, and so need not tell students apart: all of `store` if that is
/// one program of several files, and otherwise as many submissions as its names allow.
[[nodiscard]] Class read_solvers(const std::shared_ptr<Store>& store, const SourceRules& rules);

/// Adds the submissions of a `later` download. Each replaces any of the same student.
void add_resubmissions(std::vector<Submission>& submissions, std::vector<Submission> later);

}  // namespace fillsquare
