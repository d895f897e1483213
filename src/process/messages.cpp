#include "process/messages.hpp"

#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "support/files.hpp"

namespace fillsquare {
namespace {

/// Several packets of this size fit into a socket's buffer, so sending does not block. A longer
/// message is written to a file in memory, whose descriptor is sent with a packet of one byte.
constexpr std::size_t most_packet_bytes = 16384;

/// A packet, with room for one descriptor.
struct Packet {
  Packet(char* bytes, std::size_t size) : part{bytes, size} {
    header.msg_iov = &part;
    header.msg_iovlen = 1;
    header.msg_control = control.data();
    header.msg_controllen = control.size();
  }

  iovec part;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr header{};
};

constexpr const char* contents = "a solver's input or output";

std::string joined_parts(const auto& parts) {
  std::string bytes;
  for (const std::string_view part : parts) bytes.append(packed(part.size())).append(part);
  return bytes;
}

// A part can take megabytes, and fresh memory costs more than all else that a keeper does. So
// these two make no copy of it.

Descriptor file_holding(std::initializer_list<std::string_view> parts) {
  Descriptor file(::memfd_create("message", MFD_CLOEXEC));
  const auto is_written = [fd = file.get()](std::string_view part) {
    return write_all(fd, packed(part.size())) && write_all(fd, part);
  };
  if (!file || !std::ranges::all_of(parts, is_written) || ::lseek(file.get(), 0, SEEK_SET) != 0)
    throw_file_error("write", contents);
  return file;
}

Message message_in(const Descriptor& file) {
  Message message;
  for (std::string size(sizeof(std::size_t), '\0'); read_into(file.get(), size, contents) > 0;) {
    std::string& part = message.emplace_back(unpacked<std::size_t>(size), '\0');
    part.resize(read_into(file.get(), part, contents));
  }
  return message;
}

}  // namespace

std::string joined(const Message& message) { return joined_parts(message); }

Message parts_of(std::string_view bytes) {
  Message message;
  while (!bytes.empty()) {
    const auto size = unpacked<std::size_t>(bytes);
    message.emplace_back(bytes.substr(sizeof size, size));
    bytes.remove_prefix(sizeof size + size);
  }
  return message;
}

bool send_message(int socket, std::initializer_list<std::string_view> parts) {
  std::size_t length = 0;
  for (const std::string_view part : parts) length += sizeof(std::size_t) + part.size();
  const bool is_long = length > most_packet_bytes;
  std::string bytes = is_long ? std::string(1, '\0') : joined_parts(parts);
  Packet packet(bytes.data(), bytes.size());
  const Descriptor file = is_long ? file_holding(parts) : Descriptor();
  if (is_long) {
    const int fd = file.get();
    cmsghdr* const rights = CMSG_FIRSTHDR(&packet.header);
    *rights = {.cmsg_len = CMSG_LEN(sizeof fd), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    std::memcpy(CMSG_DATA(rights), &fd, sizeof fd);
  } else {
    packet.header.msg_controllen = 0;
  }
  while (::sendmsg(socket, &packet.header, MSG_NOSIGNAL) < 0) {
    if (errno != EINTR) return false;
  }
  return true;
}

std::optional<Message> receive_message(int socket) {
  std::array<char, most_packet_bytes> bytes;
  Packet packet(bytes.data(), bytes.size());
  ssize_t got = 0;
  while ((got = ::recvmsg(socket, &packet.header, MSG_CMSG_CLOEXEC)) < 0 && errno == EINTR) {
  }
  if (got <= 0) return std::nullopt;
  if (got > 1) return parts_of({bytes.data(), static_cast<std::size_t>(got)});
  const cmsghdr* const rights = CMSG_FIRSTHDR(&packet.header);
  if (rights == nullptr) throw_file_error("read", contents, EMFILE);
  int fd = -1;
  std::memcpy(&fd, CMSG_DATA(rights), sizeof fd);
  return message_in(Descriptor(fd));
}

}  // namespace fillsquare
