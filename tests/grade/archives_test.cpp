// Archives within a submission.
#include "grade/downloads.hpp"
#include "support/files.hpp"

namespace fillsquare::test {
namespace {

std::string little_endian(std::uint32_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
  return text;
}

std::uint32_t crc32_of(std::string_view bytes) {
  std::uint32_t crc = ~0U;
  for (const unsigned char byte : bytes) {
    crc ^= byte;
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xEDB88320 : 0);
  }
  return ~crc;
}

/// A rar of version 4 with one file that is stored as it is. No free program writes this format.
std::string rar_of(const std::string& name, const std::string& bytes) {
  const auto block = [](char type, std::uint32_t flags, const std::string& fields) {
    const std::string header = type + little_endian(flags, 2) +
                               little_endian(static_cast<std::uint32_t>(7 + fields.size()), 2) +
                               fields;
    return little_endian(crc32_of(header), 2) + header;
  };
  const std::string size = little_endian(static_cast<std::uint32_t>(bytes.size()), 4);
  const std::string file =
      size + size + '\3' + little_endian(crc32_of(bytes), 4) + little_endian(0, 4) + "\x14\x30" +
      little_endian(static_cast<std::uint32_t>(name.size()), 2) + little_endian(0100644, 4) + name;
  return std::string("Rar!\x1A\7") + '\0' + block('s', 0, std::string(6, '\0')) +
         block('t', 0x8000, file) + bytes + block('{', 0, "");
}

}  // namespace

TEST_CASE("an archive of any usual kind is opened, alone or beside other files", "[grade]") {
  const Downloads room;
  if (!room.has_tool("bsdtar")) return;
  room.write("work/Lämp/a.c", with_header);
  room.write("work/Lämp/board.h", board_header);
  const std::string kind = GENERATE("zip", "tar", "tar.gz", "tar.xz", "7z");
  CAPTURE(kind);
  room.write("class/beside/gen.c", "int main(void) {}");
  room.write("class/module/a.c", with_header);
  room.write("class/twice/a.c", with_header);
  room.write("class/twice/board.h", board_header);
  REQUIRE(room.run("export LC_ALL=C.UTF-8 k=" + kind +
                   "; bsdtar -acf class/alone.$k -C work Lämp; cp class/alone.$k class/beside; cp "
                   "class/alone.$k "
                   "class/twice; cp class/alone.$k class/renamed.zip; bsdtar -acf "
                   "class/module/lib.$k -C work/Lämp board.h")
              .status == 0);
  const std::string rows =
      "alone." + kind + "|||AC\nbeside|||AC\nmodule|||AC\nrenamed.zip|||AC\ntwice|||AC\n";
  CHECK(room.students("class") == rows);
  CHECK_THAT(room.play("fillsquare grade set class --json").out,
             contains(R"("source":"Lämp/a.c")"));
  room.run("bsdtar -acf class." + kind + " class");
  CHECK(room.students("class." + kind) == rows);
}

TEST_CASE("a rar is opened", "[grade]") {
  const Downloads room;
  room.write("class/ada.rar", rar_of("a.c", right_solver));
  CHECK(room.students("class") == "ada.rar|||AC\n");
}

TEST_CASE("an archive that cannot be opened is named, and gives no firm mark", "[grade]") {
  const Downloads room;
  room.write("class/a/a.c", right_solver);
  room.write("class/b/b.c", wrong_solver);
  room.write("class/c/c.c", right_solver);
  room.write("old/c.c", wrong_solver);
  room.run(
      "tar czf old.tgz -C old c.c; head -c 200 old.tgz | tee class/a/a.tgz > class/b/b.tgz; cp "
      "old.tgz class/c;"
      "truncate -s 2G big; tar cSf class/d.tar big; ln -s /etc/hostname old/link.c; tar cf "
      "class/e.tar old;"
      "for i in 1 2 3; do tar cf next.tar old.tgz; gzip <next.tar >old.tgz; done; mv old.tgz "
      "class/f.tgz");
  CHECK(room.students("class") ==
        "a|||AC\nb|||INVALID\nc|||INVALID\nd.tar|||INVALID\ne.tar|||INVALID\nf.tgz|||INVALID\n");
  CHECK_THAT(room.play("fillsquare grade set class").out,
             contains("passed over: cannot read class/a/a.tgz: the archive is damaged") &&
                 contains("c.c, old.tgz-files/c.c") &&
                 contains("larger than the limit of 1024 MiB") &&
                 contains("within 3 other archives"));
}

}  // namespace fillsquare::test
