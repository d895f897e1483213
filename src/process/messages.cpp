#include "process/messages.hpp"

#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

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

}  // namespace

std::string joined(const Message& message) {
  std::string bytes;
  for (const std::string& part : message) bytes.append(packed(part.size())).append(part);
  return bytes;
}

Message parts_of(std::string_view bytes) {
  Message message;
  while (!bytes.empty()) {
    const auto size = unpacked<std::size_t>(bytes);
    message.emplace_back(bytes.substr(sizeof size, size));
    bytes.remove_prefix(sizeof size + size);
  }
  return message;
}

bool send_message(int socket, const Message& message) {
  std::string bytes = joined(message);
  const bool is_long = bytes.size() > most_packet_bytes;
  Packet packet(bytes.data(), is_long ? 1 : bytes.size());
  const Descriptor file(is_long ? ::memfd_create("message", MFD_CLOEXEC) : -1);
  if (is_long) {
    const int fd = file.get();
    if (fd < 0 || !write_all(fd, bytes) || ::lseek(fd, 0, SEEK_SET) != 0)
      throw_file_error("write", "a solver's input or output");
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
  if (rights == nullptr) throw_file_error("read", "a solver's input or output", EMFILE);
  int fd = -1;
  std::memcpy(&fd, CMSG_DATA(rights), sizeof fd);
  return parts_of(read_up_to(Descriptor(fd).get(), SIZE_MAX - 1, "a solver's input or output"));
}

}  // namespace fillsquare
