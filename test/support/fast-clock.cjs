// Preloaded to make a short batch seem long enough to be shared between threads.
const { uptime } = process;
process.uptime = () => 20 * uptime();
