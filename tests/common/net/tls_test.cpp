#include "common/net/tls.hpp"

#include <gmock/gmock.h>
#include <openssl/ssl.h>

#include "tests/support/process.hpp"

namespace net {
namespace {

using testing::HasSubstr;

class Identity : public testing::Test {
 protected:
  std::string file(std::string_view name) const { return folder.path() / name; }

  // As a host would, with the openssl command.
  void make_certificate(const std::string& name, std::vector<std::string> key_options) const {
    key_options.insert(key_options.begin(),
                       {"openssl", "req", "-x509", "-subj", "/CN=" + name, "-out", file(name)});
    ASSERT_EQ(support::Process(key_options).exit_code(), 0);
  }

  const support::TempDir folder;
};

TEST_F(Identity, IsMadeOnceAndForItsOwnerAlone) {
  const Tls first = Tls::for_server_kept_in(file("new/server.pem")).value();
  EXPECT_EQ(Tls::for_server_kept_in(file("new/server.pem"))->fingerprint(), first.fingerprint());
  EXPECT_NE(Tls::for_server_kept_in(file("other.pem"))->fingerprint(), first.fingerprint());

  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(file("new/server.pem")).permissions(),
            perms::owner_read | perms::owner_write);
}

long version_served_by(const Tls& tls) {
  const std::unique_ptr<SSL, decltype(&SSL_free)> connection(tls.new_connection(), SSL_free);
  return X509_get_version(SSL_get_certificate(connection.get()));
}

TEST_F(Identity, ItsCertificateIsOfVersion3) {
  EXPECT_EQ(version_served_by(Tls::for_server_kept_in(file("server.pem")).value()), X509_VERSION_3);
  const support::Process text({"openssl", "x509", "-noout", "-text", "-in", file("server.pem")});
  text.first_line();
  EXPECT_THAT(text.output(), HasSubstr("Version: 3"));
}

TEST_F(Identity, AStoredCertificateOfVersion1IsServedAsVersion3WithItsKey) {
  const Tls tls =
      Tls::for_server_kept_in(support::source_path("tests/fixtures/server-version-1.pem")).value();
  EXPECT_EQ(version_served_by(tls), X509_VERSION_3);
  EXPECT_EQ(tls.fingerprint().text(), "7e3bee784ec52c5dd2a4f34cd082cf91");
}

TEST_F(Identity, ADamagedOneIsReportedAndNotReplaced) {
  EXPECT_THAT(Tls::for_server_kept_in(folder.write("server.pem", "oops")).error(),
              HasSubstr("server.pem: there is no PEM certificate"));
  EXPECT_EQ(support::contents_of(file("server.pem")), "oops");
}

TEST_F(Identity, AHostsOwnKeepsItsFingerprintWhenRenewed) {
  make_certificate("old", {"-newkey", "rsa:2048", "-noenc", "-keyout", file("key")});
  make_certificate("renewed", {"-key", file("key")});
  const wire::Fingerprint fingerprint =
      Tls::for_server(file("old"), file("key")).value().fingerprint();
  EXPECT_EQ(Tls::for_server(file("renewed"), file("key")).value().fingerprint(), fingerprint);

  // The command that docs/protocol.md gives.
  const support::Process digest(
      {"sh", "-c", "openssl pkey -in \"$0\" -pubout -outform der | sha256sum | cut -c1-32",
       file("key")});
  EXPECT_EQ(digest.first_line(), fingerprint.text());
}

TEST_F(Identity, AHostsMistakesAreNamed) {
  make_certificate("one", {"-newkey", "ed25519", "-noenc", "-keyout", file("one.key")});
  make_certificate("two",
                   {"-newkey", "ed25519", "-passout", "pass:secret", "-keyout", file("two.key")});
  EXPECT_THAT(Tls::for_server(file("two"), file("one.key")).error(),
              HasSubstr("the key is not the one"));
  EXPECT_THAT(Tls::for_server(file("two"), file("two.key")).error(),
              HasSubstr("needs a passphrase"));
  EXPECT_THAT(Tls::for_server(file("one"), file("none")).error(), HasSubstr("No such file"));
}

}  // namespace
}  // namespace net
