// The one way in which results reach the disk: whole or not at all.
//
// A result is first built as a draft in a hidden folder, and flushed. Then it is renamed into
// place. A lock keeps a second run out, and dies with its process, so whoever gets the lock may
// tidy up after a run that was killed.
#pragma once

#include <filesystem>
#include <string>

#include "support/files.hpp"

namespace fillsquare {

/// Another run holds the lock of a destination.
class Busy : public Error {
 public:
  using Error::Error;
};

/// While files are being moved into a folder, it has this subfolder. A reader that sees it knows
/// that the addition is not finished.
inline constexpr std::string_view unfinished_addition = ".fillsquare-partial/ready";

class Staging {
 public:
  enum class Mode {
    /// The draft takes the place of whatever is at the destination, in one rename. It is built in
    /// `.NAME.fillsquare-partial` beside the destination.
    replace,
    /// The draft's files move into a folder, which itself stays where it is. The draft is built in
    /// `.fillsquare-partial` inside that folder.
    add,
  };

  /// `place` is a real place, and `name` is what messages call it. Creates missing folders. Throws
  /// Busy if another run is writing there.
  Staging(std::filesystem::path place, std::filesystem::path name, Mode mode = Mode::replace);
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  /// Removes the draft or, after `replace`, what was replaced.
  ~Staging();

  /// Where to build the file or folder. Nothing is there at first.
  [[nodiscard]] const std::filesystem::path& draft() const { return draft_; }

  /// Waits until the draft is on disk, which can take long. Call it before `replace` or `add`.
  void flush() const;

  /// Puts the draft in place. The caller must have decided that what is there may be lost. Returns
  /// the path to which the old contents were moved; they stay there until this object is destroyed.
  std::filesystem::path replace();

  /// Moves the draft's entries into the folder, over any files of their names. The entry `last`
  /// moves after all others, so it should be the file by which readers know the result, such as a
  /// manifest. If this run is killed on the way, the next one that writes the folder finishes it.
  void add(const std::string& last);

 private:
  void lock_partial_folder();
  void clear() const;

  std::filesystem::path name_;
  std::filesystem::path destination_;
  /// The hidden folder that holds the draft.
  std::filesystem::path partial_;
  std::filesystem::path draft_;
  /// A lock on the destination itself, if that is a folder.
  Descriptor folder_lock_;
  /// A lock on a file in `partial_`, which is needed because the destination may not exist yet.
  Descriptor partial_lock_;
};

}  // namespace fillsquare
