//! A slow network between one client and a test's server, both on loopback.

use std::io::{ErrorKind, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use super::Server;
use super::line::Line;

/// Gives the port to connect to.
pub fn relay(server: &Server, round_trip: Duration, kilobits_per_second: f64) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (port, server) = (listener.local_addr().unwrap().port(), server.address);
    thread::spawn(move || {
        let (client, server) = (listener.accept().unwrap().0, TcpStream::connect(server).unwrap());
        let line = || Line::new(round_trip / 2, kilobits_per_second);
        thread::scope(|scope| {
            scope.spawn(|| carry(&client, line(), &server));
            carry(&server, line(), &client)
        })
    });
    port
}

fn carry(mut from: &TcpStream, mut line: Line, mut to: &TcpStream) -> std::io::Result<()> {
    from.set_read_timeout(Some(Duration::from_millis(2)))?;
    to.set_nodelay(true)?;
    let mut bytes = [0; 1 << 16];
    loop {
        match from.read(&mut bytes) {
            Ok(length @ 1..) => line.send(&bytes[..length]),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            _ => return to.shutdown(std::net::Shutdown::Both),
        }
        to.write_all(&line.receive())?;
    }
}
