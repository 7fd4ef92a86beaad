//! A proxy that records, cuts and stalls.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use super::any_port;

#[derive(Default)]
struct Traffic {
    recorded: Vec<u8>,
    sockets: Vec<Arc<TcpStream>>,
    /// Cuts once, when so many bytes have passed in all.
    cut_at: Option<usize>,
    /// Connections numbered below this pass nothing, not even their closing.
    stalled: usize,
    is_over: bool,
}

impl Traffic {
    fn cut(&self) {
        for socket in &self.sockets {
            let _ = socket.shutdown(Shutdown::Both);
        }
    }
}

pub struct Proxy {
    pub address: SocketAddr,
    traffic: Arc<Mutex<Traffic>>,
}

impl Proxy {
    pub fn to(host: SocketAddr, cut_at: Option<usize>) -> Self {
        let listener = TcpListener::bind(any_port()).unwrap();
        let address = listener.local_addr().unwrap();
        let traffic = Arc::new(Mutex::new(Traffic {
            cut_at,
            ..Traffic::default()
        }));
        let shared = traffic.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let mut traffic = shared.lock().unwrap();
                if traffic.is_over {
                    return;
                }
                let Ok(far) = TcpStream::connect(host) else {
                    continue;
                };
                let (number, near, far) = (traffic.sockets.len(), Arc::new(near), Arc::new(far));
                for (from, to) in [(near.clone(), far.clone()), (far, near)] {
                    traffic.sockets.push(from.clone());
                    let shared = shared.clone();
                    thread::spawn(move || relay(number, &from, &to, &shared));
                }
            }
        });
        Self { address, traffic }
    }

    pub fn recorded(&self) -> Vec<u8> {
        self.traffic.lock().unwrap().recorded.clone()
    }

    pub fn cut(&self) {
        self.traffic.lock().unwrap().cut();
    }

    /// Silences the connections that there are, and leaves them open.
    pub fn stall(&self) {
        let mut traffic = self.traffic.lock().unwrap();
        traffic.stalled = traffic.sockets.len();
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.traffic.lock().unwrap().is_over = true;
        self.cut();
        let _ = TcpStream::connect(self.address);
    }
}

fn relay(number: usize, mut from: &TcpStream, mut to: &TcpStream, traffic: &Mutex<Traffic>) {
    let mut buffer = [0; 4096];
    let _ = to.set_nodelay(true);
    loop {
        let count = from.read(&mut buffer).unwrap_or(0);
        let mut traffic = traffic.lock().unwrap();
        if number < traffic.stalled {
            return;
        }
        let passed = traffic.recorded.len();
        let cut_at = traffic.cut_at.take_if(|at| *at <= passed + count);
        let bytes = &buffer[..cut_at.map_or(count, |at| at - passed)];
        traffic.recorded.extend(bytes);
        let _ = to.write_all(bytes);
        if cut_at.is_some() {
            return traffic.cut();
        }
        if count == 0 {
            let _ = to.shutdown(Shutdown::Write);
            return;
        }
    }
}
