# OpenSSL's tools. Its rarer commands are not listed.
program openssl
checked OpenSSL 3.0.22
syntax either-dash
shared-options -help|-h: help
# These load a library.
shared-options -engine=use -provider=use -provider-path=use: executes
shared-options -propquery=text -rand=use -writerand=write

kind password
    form file:<use>|*

kind output
    form -|<write>

set digests
    options -md5 -sha1 -sha224 -sha256 -sha384 -sha512 -sha3-256 -sha3-512

set ciphers
    options -aes128 -aes192 -aes256 -des3 -aes-128-cbc -aes-256-cbc -aes-256-ctr -chacha20

command version: read-only
    options -a -b -d -e -m -f -o -p -r -v -c

command rand: read-only
    options -base64 -hex -out=output
    operands text

command ciphers: read-only
    options -v -V -stdname -s -tls1 -tls1_1 -tls1_2 -tls1_3 -psk -srp -convert=text -ciphersuites=text
    operands text

command prime: read-only
    options -hex -generate -safe -bits=text -checks=text
    operands text...

command dgst, md5, sha1, sha256, sha384, sha512: read-only
    use digests
    options -sign=use: not read-only
    options -list -c -r -hex -binary -d -debug -fips-fingerprint -passin=password -out=output -keyform=text -xoflen=text
    options -verify=use -prverify=use -sigopt=text -signature=use -hmac=text -mac=text -macopt=text
    operands read...

command base64: read-only
    options -list -ciphers -e -d -p -P -v -a -base64 -A -nopad -salt -nosalt -debug -pbkdf2 -none -in=read -k=text
    options -kfile=use -out=output -pass=password -bufsize=text -K=text -S=text -iv=text -md=text -iter=text

command asn1parse: read-only
    options -noout -strictpem -i -dump -oid=read -inform=text -in=read -out=output -offset=text -length=text
    options -strparse=text -item=text -dlimit=text

command x509: read-only
    use digests
    options -CA=use -CAserial=edit: changes
    options -key=use -signkey=use: not read-only
    options -new -x509toreq -req -nocert -noout -text -fingerprint -alias -serial -startdate -enddate -dates -subject
    options -issuer -email -hash -subject_hash -subject_hash_old -issuer_hash -issuer_hash_old -ocspid -ocsp_uri
    options -purpose -pubkey -modulus -next_serial -preserve_dates -clrext -badsig -CAcreateserial -trustout -clrtrust
    options -clrreject -in=read -passin=password -copy_extensions=text -inform=text -vfyopt=text -keyform=text
    options -out=output -outform=text -dateopt=text -certopt=text -nameopt=text -ext=text -checkend=text -checkhost=text
    options -checkemail=text -checkip=text -set_serial=text -days=text -subj=text -force_pubkey=use -extfile=read
    options -extensions=text -sigopt=text -CAform=text -CAkey=use -CAkeyform=text -setalias=text -addtrust=text
    options -addreject=text

command crl: read-only
    options -verify -text -hash -hash_old -issuer -lastupdate -nextupdate -noout -fingerprint -crlnumber -badsig
    options -no-CAfile -no-CApath -no-CAstore -in=read -inform=text -key=use -keyform=text -out=output -outform=text
    options -dateopt=text -nameopt=text -gendelta=read -CApath=use -CAfile=use -CAstore=use

command verify
    options -crl_download: fetches
    options -verbose -no-CAfile -no-CApath -no-CAstore -show_chain -ignore_critical -issuer_checks -crl_check
    options -crl_check_all -policy_check -explicit_policy -inhibit_any -inhibit_map -x509_strict -extended_crl
    options -use_deltas -policy_print -check_ss_sig -trusted_first -suiteB_128_only -suiteB_128 -suiteB_192
    options -partial_chain -no_alt_chains -no_check_time -allow_proxy_certs -nameopt=text -trusted=use -CAfile=use
    options -CApath=use -CAstore=use -untrusted=use -CRLfile=use -policy=text -purpose=text -verify_name=text
    options -verify_depth=text -auth_level=text -attime=text -verify_hostname=text -verify_email=text -verify_ip=text
    options -vfyopt=text
    operands read...

command enc
    use ciphers
    options -list -ciphers -e -d -p -P -v -a -base64 -A -nopad -salt -nosalt -debug -pbkdf2 -none -in=read -k=text
    options -kfile=use -out=output -pass=password -bufsize=text -K=text -S=text -iv=text -md=text -iter=text

command passwd
    options -noverify -stdin -quiet -table -reverse -6 -5 -apr1 -1 -aixmd5 -in=read -salt=text
    operands text...

command req
    use digests
    options -verify -new -utf8 -text -x509 -subject -multivalue-rdn -precert -pubkey -batch -verbose -noenc -nodes
    options -noout -newhdr -modulus -in=read -inform=text -config=read -section=text -nameopt=text -reqopt=text -CA=use
    options -CAkey=use -subj=text -days=text -set_serial=text -copy_extensions=text -addext=text -extensions=text
    options -reqexts=read -key=use -keyform=text -keyout=output -passin=password -passout=password -newkey=read
    options -pkeyopt=text -sigopt=text -vfyopt=text -out=output -outform=text

command genrsa
    use ciphers
    options -3 -F4 -f4 -verbose -traditional -out=output -passout=password -primes=text
    operands text

command genpkey
    use ciphers
    options -quiet -genparam -text -paramfile=use -algorithm=text -pkeyopt=text -config=read -out=output -outform=text
    options -pass=password

command ecparam
    options -list_curves -genkey -text -noout -check -check_named -no_seed -in=read -inform=text -out=output
    options -outform=text -param_enc=text -name=text -conv_form=text

command dhparam
    options -check -dsaparam -text -noout -2 -3 -5 -in=read -inform=text -out=output -outform=text
    operands text

command pkeyutl
    options -sign -verify -encrypt -decrypt -derive -rawin -pubin -certin -rev -asn1parse -hexdump -verifyrecover
    options -config=read -in=read -inkey=use -passin=password -peerkey=use -peerform=text -sigfile=use -keyform=text
    options -out=output -digest=text -pkeyopt=text -pkeyopt_passin=text -kdf=text -kdflen=text

command rsa
    use ciphers
    # By default it prints the private key.
    when no -pubout|-pubin|-noout|-out: reveals
    when -text and no -pubin|-out: reveals
    options -check -pubin -RSAPublicKey_in -pubout -RSAPublicKey_out -noout -text -modulus -traditional -pvk-strong
    options -pvk-weak -pvk-none -in=read -inform=text -passin=password -out=output -outform=text -passout=password

command ec
    use ciphers
    # By default it prints the private key.
    when no -pubout|-pubin|-noout|-out: reveals
    when -text and no -pubin|-out: reveals
    options -pubin -check -noout -text -param_out -pubout -no_public -in=read -inform=text -passin=password
    options -param_enc=text -conv_form=text -out=output -outform=text -passout=password

command pkey
    use ciphers
    # By default it prints the private key.
    when no -pubout|-pubin|-noout|-out: reveals
    when -text and no -pubin|-out: reveals
    options -check -pubcheck -pubin -traditional -pubout -noout -text -text_pub -in=read -inform=text -passin=password
    options -out=output -outform=text -passout=password -ec_conv_form=text -ec_param_enc=text

command pkcs8
    when no -out: reveals
    options -nocrypt -topk8 -traditional -noiter -scrypt -v1=text -v2=text -v2prf=text -in=read -inform=text
    options -passin=password -out=output -outform=text -passout=password -iter=text -scrypt_N=text -scrypt_r=text
    options -scrypt_p=text

command pkcs12
    when no -out|-nokeys|-noout: reveals
    options -twopass -nokeys -nocerts -noout -legacy -info -nomacver -clcerts -cacerts -noenc -nodes -export -chain
    options -no-CAfile -no-CApath -no-CAstore -LMK -keyex -keysig -descert -noiter -nomaciter -maciter -nomac -in=read
    options -out=output -passin=password -passout=password -password=password -inkey=use -certfile=use
    options -passcerts=password -untrusted=use -CAfile=use -CApath=use -CAstore=use -name=text -caname=text -CSP=text
    options -keypbe=text -certpbe=text -macalg=text -iter=text

command s_client: fetches
    options -connect=host -host=host -keylogfile=write
    options -proxy=host: diverts
    options -4 -6 -crlf -quiet -ign_eof -no_ign_eof -brief -prexit -showcerts -debug -msg -state -noservername
    options -tlsextdebug -status -tls1 -tls1_1 -tls1_2 -tls1_3 -no_tls1 -no_tls1_1 -no_tls1_2 -no_tls1_3
    options -debug_broken_protocol -verify_return_error -verify_quiet -port=text -cert=use -key=use -pass=password
    options -verify=text -CApath=use -CAfile=use -CAstore=use -starttls=text -servername=text -alpn=text -cipher=text
    options -ciphersuites=text -verify_name=text -verify_depth=text -verify_hostname=text -verify_email=text
    options -verify_ip=text -verifyCAfile=use -verifyCApath=use -verifyCAstore=use
    operands host

command s_server: publishes
command ca: changes

example openssl rsa -in key.pem => reveals, reads key.pem
example openssl rand -engine ./x.so 1 => executes
example openssl s_server => publishes
example openssl rand -hex 32 => read-only
example openssl x509 -in a.crt -noout -dates => read-only, reads a.crt
example openssl req -x509 -newkey rsa:2048 -nodes -keyout a.key -out a.crt -subj /CN=a => changes, writes a.key
example openssl s_client -connect example.com:443 -servername example.com => fetches
