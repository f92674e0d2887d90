//! The start of a connection, which we read before russh does: it keeps to itself what a client
//! offers, and what we offer depends on that.

use std::io::{self, Cursor};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::net::tcp::OwnedWriteHalf;

use super::protocol::{FAST_KEX, VERSION_LINE};

/// A few clients wait for the server's offer before they make theirs.
const PATIENCE: Duration = Duration::from_secs(2);
/// A version line and the largest packet (RFC 4253, 4.2 and 6.1).
const MOST_BYTES: usize = 255 + 35_000;
/// Before a key exchange packet's lists: its length, padding length, type and cookie.
const PACKET_HEAD: usize = 4 + 1 + 1 + 16;

/// What a client's first packet says. The default stands for one that hasn't come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ClientHello {
    pub has_fast_kex: bool,
    pub wants_compression: bool,
}

/// Sends our version and hears the offer. To russh, the stream is as if neither had happened.
pub async fn exchange(
    socket: TcpStream,
) -> io::Result<(ClientHello, impl AsyncRead + AsyncWrite + Unpin)> {
    let (mut reader, mut writer) = socket.into_split();
    let version = format!("{VERSION_LINE}\r\n");
    writer.write_all(version.as_bytes()).await?;
    let mut heard = Vec::new();
    let hear = async {
        while ClientHello::parse(&heard).is_none()
            && heard.len() < MOST_BYTES
            && matches!(reader.read_buf(&mut heard).await, Ok(1..))
        {}
    };
    let _ = tokio::time::timeout(PATIENCE, hear).await;
    let (offer, writer) = (ClientHello::parse(&heard), Skipping { writer, skip: version.len() });
    Ok((offer.unwrap_or_default(), tokio::io::join(Cursor::new(heard).chain(reader), writer)))
}

impl ClientHello {
    /// From a version line and the packet after it (RFC 4253, 7.1), once enough has come.
    fn parse(bytes: &[u8]) -> Option<Self> {
        let mut rest = bytes.splitn(2, |&byte| byte == b'\n').nth(1)?.get(PACKET_HEAD..)?;
        let mut lists = std::iter::from_fn(|| {
            let length = rest.split_off(..4)?.try_into().map(u32::from_be_bytes).ok()?;
            rest.split_off(..length as usize)
        });
        let (kex, compression_to_client) = (lists.next()?, lists.nth(6)?);
        let is_fast = |name: &[u8]| FAST_KEX.iter().any(|fast| fast.as_ref().as_bytes() == name);
        Some(Self {
            has_fast_kex: kex.split(|&byte| byte == b',').any(is_fast),
            wants_compression: compression_to_client.starts_with(b"zlib"),
        })
    }
}

/// Leaves out the first bytes written to it.
struct Skipping {
    writer: OwnedWriteHalf,
    skip: usize,
}

impl AsyncWrite for Skipping {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let skipped = self.skip.min(bytes.len());
        self.skip -= skipped;
        match skipped {
            0 => Pin::new(&mut self.writer).poll_write(cx, bytes),
            _ => Poll::Ready(Ok(skipped)),
        }
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.writer).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.writer).poll_shutdown(cx)
    }
}
