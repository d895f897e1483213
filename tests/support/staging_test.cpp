#include "support/staging.hpp"

#include "harness/catch.hpp"
#include "harness/shell.hpp"

namespace fillsquare::test {

using Files = std::map<std::string, std::string>;

TEST_CASE("a draft replaces its destination only on commit, and leaves nothing else", "[support]") {
  const Scratch scratch;
  scratch.write("set/old", "1");
  {
    const Staging abandoned(real_place(scratch / "set"), "set");
    write_file(abandoned.draft() / "new", "2");
  }
  CHECK(scratch.files(".") == Files{{"set/old", "1"}});
  {
    Staging staging(real_place(scratch / "set"), "set");
    write_file(staging.draft() / "new", "2");
    staging.flush();
    staging.replace();
  }
  CHECK(scratch.files(".") == Files{{"set/new", "2"}});
  CHECK(scratch.run("ls -A").out == "set\n");
}

TEST_CASE("a second writer is kept out, also through a link, and harms nothing", "[support]") {
  const Scratch scratch;
  scratch.run("ln -s set link");
  const Staging first(real_place(scratch / "set"), "set");
  write_file(first.draft(), "1");
  CHECK_THROWS_WITH(Staging(real_place(scratch / "set"), "set"),
                    contains("another run is writing"));
  CHECK_THROWS_WITH(Staging(real_place(scratch / "link"), "link"),
                    contains("another run is writing"));
  CHECK(read_file(first.draft()) == "1");
}

TEST_CASE("a replacement that died between two renames is undone by the next run", "[support]") {
  const Scratch scratch;
  scratch.write(".set.fillsquare-partial/previous/old", "1");
  scratch.write(".set.fillsquare-partial/draft/half", "2");
  { const Staging next(real_place(scratch / "set"), "set"); }
  CHECK(scratch.files(".") == Files{{"set/old", "1"}});
}

TEST_CASE("a pipe is never replaced", "[support]") {
  const Scratch scratch;
  scratch.run("mkfifo pipe");
  CHECK_THROWS_WITH(Staging(real_place(scratch / "pipe"), "pipe"),
                    contains("neither a file nor a folder"));
}

TEST_CASE("the draft of a private folder is private", "[support]") {
  const Scratch scratch;
  scratch.run("mkdir -m 2770 set");
  const Staging staging(real_place(scratch / "set"), "set");
  CHECK(scratch.run("stat -c %a .set.fillsquare-partial").out == "2770\n");
}

}  // namespace fillsquare::test
